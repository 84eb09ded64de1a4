import { type Block, type Item, leadOf, type Reader, type Warn } from '../blocks/block'
import { kindOfSection } from '../notes/kinds'
import { credited, releaseHeading, sectionHeading } from './fields'
import { indentOf, isBlank } from './outline'
import { readRestructuredText } from './restructured-text'

/** `.. changelog::` with an option on its next line. */
export const SPHINX_CHANGELOG = /^\.\. changelog::[ \t]*\n\s*:(?:version|released):/m
/** `.. changelog::` or `.. change::`, which may have a label after it. */
const DIRECTIVE = /^\s*\.\. (changelog|change)::/
/** `:tickets: 12, 13`. */
const OPTION =
  /^\s+:(version|released|tags|tickets|pullreq|changeset|versions|include_notes_from):(?:\s(.*)|$)/
/** The `12` of `12` or `github:12`. */
const NUMBER = /\d+/g
/** Tags that name a kind in words of their own. */
const KIND_TAGS = new Map([
  ['usecase', 'feature'],
  ['moved', 'change'],
])

/** The word after the bullet that takes the place of `.. change::`. */
const STAND_IN = 'change'

interface Directive {
  readonly name: string
  readonly line: number
  readonly options: Map<string, string>
}

/**
 * The directives of the Sphinx extension `changelog`: `.. changelog::` is a release, and each `.. change::` in it a note.
 * A change is rewritten as a bullet on the lines that it had, so that its body is read as any reStructuredText is.
 */
export const readSphinxChangelog: Reader = (text, warn) => {
  const lines = text.split('\n')
  const directives = new Map<number, Directive>()
  for (let index = 0; index < lines.length; index++) {
    const directive = takeDirective(lines, index)
    if (directive) directives.set(directive.line, directive)
  }
  return readRestructuredText(lines.join('\n'), warn).flatMap((block) => {
    const directive = directives.get(block.line)
    if (directive?.name === 'changelog') return readRelease(directive, warn)
    if (directive && block.type === 'item') return readChange(directive, block)
    // Releases from before the project took up the directives have ordinary headings.
    const heading = block.type === 'heading' ? releaseHeading({ title: block.text }, block.line) : null
    return heading?.release?.date ? { ...heading, endLine: block.endLine } : block
  })
}

/** Clears a directive and its options from `lines`, and leaves a block that will be found again by its line. */
function takeDirective(lines: string[], index: number): Directive | null {
  const opening = lines[index] ?? ''
  const name = DIRECTIVE.exec(opening)?.[1]
  if (!name) return null
  const options = new Map<string, string>()
  for (let next = index + 1; next < lines.length; next++) {
    const [, key, value = ''] = OPTION.exec(lines[next] ?? '') ?? []
    if (!key && !isBlank(lines[next])) break
    if (key) options.set(key, value.trim())
    lines[next] = ''
  }
  lines[index] = name === 'change' ? `${' '.repeat(indentOf(opening))}- ${STAND_IN}` : '.. _release:'
  return { name, line: index + 1, options }
}

function readRelease({ line, options }: Directive, warn: Warn): Block[] {
  const title = options.get('version') ?? ''
  const heading = releaseHeading({ title, date: options.get('released') }, line)
  if (!heading) warn(line, `"${title}" names no version, so its notes count to the release above.`)
  return heading ? [heading] : []
}

function readChange({ line, options }: Directive, item: Item): Block[] {
  const tags = (options.get('tags') ?? '')
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean)
  const sections = tags.map((tag) => KIND_TAGS.get(tag) ?? tag)
  const kind = sections.find((tag) => kindOfSection(tag) !== null)
  const component = sections.find((tag) => kindOfSection(tag) === null)
  const numbers = (option: string): string[] => options.get(option)?.match(NUMBER) ?? []
  const credits = [
    ...numbers('tickets').map((id) => `#${id}`),
    ...numbers('pullreq').map((id) => `PR #${id}`),
  ]
  // A body with no blank line above it has joined the paragraph that stood in for the directive.
  const text = leadOf(item).slice(STAND_IN.length).trim()
  const lead: Block[] = text ? [{ type: 'paragraph', text, line, endLine: item.endLine }] : []
  const children = credited([...lead, ...item.children.slice(1)], credits, item)
  return [
    sectionHeading(kind ?? 'Other changes', line),
    ...(component ? [sectionHeading(component, line, 1)] : []),
    { ...item, children },
  ]
}
