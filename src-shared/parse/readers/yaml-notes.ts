import { type Block, isItem, type Reader, type Warn } from '../blocks/block'
import { isDateLine } from '../dates/date'
import { kindOfSection } from '../notes/kinds'
import { blocksAt, blocksFrom, noteAt, noVersionIn, releaseHeading, sectionHeading } from './fields'
import { restructuredInline } from './restructured-text-inline'
import { parseYaml, type YamlField, type YamlMap, type YamlText, type YamlValue } from './yaml-tree'

/** The keys that projects use for each thing, in lower case and with spaces. */
const KEYS = {
  releases: /^(?:releases|versions|change ?logs?|history|items|entries)$/,
  version: /^(?:version|release|tag|semver)$/,
  date: /^(?:(?:release )?date|released(?: at| on)?|published(?: at)?)$/,
  withdrawn: /^(?:yanked|withdrawn|retracted)$/,
  summary: /^(?:(?:release )?summary|prelude|description)$/,
  /** A summary that no other data has, so that it may be all of a file. */
  prelude: /^prelude$/,
  /** Holds notes, and says nothing of their kind. */
  notes: /^(?:changes|change ?log|(?:release )?notes|entries|items|details|sections|body)$/,
  /** Sections whose notes may be single words, and whose names give no kind. */
  section: /changes$|^(?:upgrade|issues|critical|other|misc|modules|plugins)$/,
  /** Lists that are never notes. */
  other:
    /^(?:fragments|authors?|contributors|maintainers|tags|labels|assets|files|downloads|links|steps|jobs)$/,
  title: /^(?:title|name|subject)$/,
  text: /^(?:description|desc|change|text|note|message|summary|body|content|entry)$/,
  kind: /^(?:type|kind|category|action|change type|section)$/,
  component: /^(?:area|component|scope|module)$/,
  pull: /^(?:prs?|pulls?|pull ?requests?)$/,
  issue: /^(?:issues?|tickets?|links?|url)$/,
  author: /^authors?$/,
  breaking: /^(?:is )?breaking(?: change)?$/,
}
/** Sections that reno names too briefly for their meaning to show. */
const SECTION_NAMES = new Map([
  ['issues', 'Known issues'],
  ['upgrade', 'Upgrade notes'],
  ['other', 'Other changes'],
])
/** `true`, `yes`. */
const YES = /^(?:true|yes)$/i
/** `12`, `#12`, or an address that ends in a pull request or an issue. */
const REFERENCE = /^(?:#?(\d+)|https?:\/\/\S+\/(?:pull|issues|merge_requests)\/\d+\/?)$/
/** `dev-one`, `@dev-one`. */
const HANDLE = /^@?([a-z\d][\w-]*)$/i
/** ``code`` or :role:`text`, which show that a note is reStructuredText. */
const RESTRUCTURED = /``|:[\w:]{2,20}:`|>`_/
/** `_` and `-` in a key, and the joint in `releaseDate`. */
const WORD_JOINT = /[-_]|(?<=[a-z])(?=[A-Z])/g

/**
 * Release notes kept as YAML: a list of releases that each have a `version`, a map from version to release,
 * or the sections of one release, whose version is then in the file's name.
 */
export const read: Reader = (text, warn) =>
  parseYaml(text).flatMap((document) => {
    const releases = releasesIn(document, warn)
    if (releases.length > 0 || document.type !== 'map') return releases
    const sections = sectionsOf(document, 0, false)
    const date = fieldOf(document, KEYS.date)
    if (!sections.some(isItem) && !fieldOf(document, KEYS.prelude)) return []
    // A line that is only a date, above every section, dates the release.
    return date?.value.type === 'text' && isDateLine(date.value.text)
      ? [...proseOf(date.value), ...sections]
      : sections
  })

function releasesIn(value: YamlValue, warn: Warn): Block[] {
  if (value.type === 'text') return []
  if (value.type === 'list') return value.items.flatMap((item) => releasesIn(item, warn))
  const nested = value.fields.flatMap((field) =>
    KEYS.releases.test(nameOf(field)) ? releasesIn(field.value, warn) : [],
  )
  if (nested.length > 0) return nested
  const title = textOf(value, KEYS.version)
  if (!title) return value.fields.flatMap(({ key, line, value: body }) => readRelease(key, line, body) ?? [])
  const release = readRelease(title, value.line, value)
  if (!release) warn(value.line, noVersionIn(title))
  return release ?? []
}

/** Null if `title` names no version. A version with neither a date nor notes is other data, such as a dependency. */
function readRelease(title: string, line: number, body: YamlValue): Block[] | null {
  const facts = body.type === 'map' && {
    date: textOf(body, KEYS.date),
    withdrawn: YES.test(textOf(body, KEYS.withdrawn)),
  }
  const heading = releaseHeading({ title, ...facts }, line)
  if (!heading) return null
  const blocks = body.type === 'map' ? sectionsOf(body, 0, true) : notesOf(body, 0)
  return blocks.length > 0 || heading.release?.date ? [heading, ...blocks] : []
}

/** `isCertain` is false where nothing has shown that the map is a release, so that only well-known sections count. */
function sectionsOf(map: YamlMap, depth: number, isCertain: boolean): Block[] {
  // What has no heading comes first, since it would otherwise fall under the section above it.
  const [unheaded, headed]: [Block[][], Block[][]] = [[], []]
  for (const field of map.fields) {
    const { line, value } = field
    const name = nameOf(field)
    if (value.type === 'text' && KEYS.summary.test(name)) unheaded.unshift(proseOf(value))
    else if (KEYS.notes.test(name))
      unheaded.push(value.type === 'text' ? proseOf(value) : notesOf(value, depth))
    else if (isSection(name, value, isCertain)) {
      const notes = notesOf(value, depth + 1)
      if (notes.length > 0)
        headed.push([
          sectionHeading(
            SECTION_NAMES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1),
            line,
            depth,
          ),
          ...notes,
        ])
    }
  }
  return [...unheaded, ...headed].flat()
}

function isSection(name: string, value: YamlValue, isCertain: boolean): boolean {
  if (KEYS.other.test(name)) return false
  const isKnown = kindOfSection(name) !== null || KEYS.section.test(name)
  if (value.type === 'text') return isKnown && isCertain && isSentence(value)
  return value.type === 'list' ? (isKnown || isCertain) && value.items.some(isSentence) : isKnown && isCertain
}

/** Several words, or a record: unlike the `linux` of a list of platforms. */
function isSentence(value: YamlValue): boolean {
  return value.type !== 'text' || SEVERAL_WORDS.test(value.text.trim())
}

/** A space, or a script that is written without any. */
const SEVERAL_WORDS = /[\s\u3040-\u9fff]/

function notesOf(value: YamlValue, depth: number): Block[] {
  if (value.type === 'map') return sectionsOf(value, depth, true)
  if (value.type === 'text') {
    const blocks = proseOf(value)
    return blocks[0]?.type === 'paragraph' && blocks.length === 1
      ? [noteAt(markdownOf(value.text), value)]
      : blocks
  }
  let isUnderOwnHeading = false
  return value.items.flatMap((item) => {
    const blocks =
      item.type === 'text'
        ? [noteAt(markdownOf(item.text), item)]
        : item.type === 'map'
          ? readRecord(item, depth)
          : notesOf(item, depth)
    const hasHeading = blocks[0]?.type === 'heading'
    // A note of no kind must not take that of the note above it.
    const reset = isUnderOwnHeading && !hasHeading ? [sectionHeading('Other changes', item.line, depth)] : []
    isUnderOwnHeading = hasHeading
    return [...reset, ...blocks]
  })
}

/** A map in a list of notes: one note with its fields, or a titled group of notes. */
function readRecord(record: YamlMap, depth: number): Block[] {
  const { line, fields } = record
  const [kind, title, text] = [
    textOf(record, KEYS.kind),
    textOf(record, KEYS.title),
    textOf(record, KEYS.text),
  ]
  const group = fields.find((field) => field.value.type === 'list' && KEYS.notes.test(nameOf(field)))
  if (group)
    return [sectionHeading(kind || title || 'Other changes', line, depth), ...notesOf(group.value, depth + 1)]
  if (!title && !text) {
    const [only] = fields
    // YAML takes `- Router: keep the query` for a map, though its writer meant a sentence.
    if (fields.length === 1 && only?.value.type === 'text')
      return [noteAt(markdownOf(`${only.key}: ${only.value.text}`), record)]
    return sectionsOf(record, depth, true)
  }
  const isBreaking = YES.test(textOf(record, KEYS.breaking))
  const headings = [
    isBreaking ? 'Breaking changes' : '',
    kind.replace(WORD_JOINT, ' '),
    textOf(record, KEYS.component),
  ].filter(Boolean)
  return [
    ...headings.map((heading, index) => sectionHeading(heading, line, depth + index)),
    noteAt(markdownOf([title, text].filter(Boolean).join('\n\n')), record, creditsOf(record)),
  ]
}

function creditsOf(record: YamlMap): string[] {
  const textsOf = (key: RegExp): string[] =>
    record.fields
      .filter((field) => key.test(nameOf(field)))
      .flatMap(({ value }) => (value.type === 'list' ? value.items : value))
      .flatMap((value) => (value.type === 'text' ? value.text.trim() : []))
  const references = (key: RegExp, prefix: string): string[] =>
    textsOf(key).flatMap((text) => {
      const [address, number] = REFERENCE.exec(text) ?? []
      return number ? prefix + number : (address ?? [])
    })
  const handles = textsOf(KEYS.author).flatMap((text) => HANDLE.exec(text)?.[1] ?? [])
  return [
    ...references(KEYS.pull, 'PR #'),
    ...references(KEYS.issue, '#'),
    ...handles.map((handle) => `@${handle}`),
  ]
}

/** Running Markdown. After `|`, each block has its own lines, which start on the next one. */
function proseOf(value: YamlText): Block[] {
  const markdown = markdownOf(value.text)
  return value.isLiteral ? blocksFrom(markdown, value.line + 1) : blocksAt(markdown, value)
}

const fromRestructured = restructuredInline('')

function markdownOf(text: string): string {
  return RESTRUCTURED.test(text) && !text.includes('```') ? fromRestructured(text) : text
}

function nameOf({ key }: YamlField): string {
  return key.replace(WORD_JOINT, ' ').toLowerCase()
}

function fieldOf(map: YamlMap, key: RegExp): YamlField | undefined {
  return map.fields.find((field) => field.value.type === 'text' && key.test(nameOf(field)))
}

function textOf(map: YamlMap, key: RegExp): string {
  const value = fieldOf(map, key)?.value
  return value?.type === 'text' ? value.text.trim() : ''
}
