import { compareText, distinct, groupBy } from '../../../base/collections'
import { hanging } from '../../../fragments/reading/bullet'
import { pathIn } from '../../../fragments/reading/repository'
import { citationOf, fillPythonFormat, OWN_BULLET } from '../../../fragments/towncrier/format'
import { TOWNCRIER, type TowncrierDetails, type TowncrierSettings } from '../../../fragments/towncrier/types'
import type { DraftNote } from '../../document/document'
import type { Publication } from '../plan/plan'
import { underlined } from '../style/heading'
import { byPlacement, categoryOf, chosenComponent, inMarkup, type NoteForTool, itemsOf } from './items'
import type { ToolWriter } from './tool'

/** The notes that have the same words make one bullet, with all their issues. */
interface Bullet extends Pick<NoteForTool<TowncrierDetails>, 'note' | 'text'> {
  readonly notes: readonly DraftNote[]
  readonly issues: readonly string[]
}

interface Group {
  readonly section: string
  readonly name: string
  readonly bullets: readonly Bullet[]
}

const WRAP_WIDTH = 79
/** The `##` of a heading in Markdown. */
const HASHES = /^#+(?= )/
const DIGITS = /\d+/
const NUMBER = /^\d+$/
/** A list inside a note, after which a credit needs a paragraph of its own. */
const INNER_LIST = /\n[-*] /
/** A word, with the space before it. */
const SPACED_WORD = /\s*\S+/g

export const towncrier: ToolWriter<TowncrierSettings> = {
  name: TOWNCRIER,
  markup: ({ setup }) => setup.settings.markup,
  title: () => undefined,

  async write({ setup: { settings } }, publication, path) {
    const { template, startString: marker, issueFormat, titleFormat } = settings
    const groups = groupsOf(publication, settings)
    const head = headOf(publication, settings)
    const knowsIssues = issueFormat === null || fillPythonFormat(issueFormat, { issue: '' }) !== null
    if (template === null && head && knowsIssues) {
      const published = (await publication.read(path)) ?? ''
      return { section: byDefaultTemplate(publication, head, groups, settings, published), marker }
    }
    const notes = groups.flatMap(({ section, name, bullets }) =>
      bullets.flatMap(({ notes, text }) =>
        notes.map((note) => ({ note, text, titles: section ? [section, name] : [name] })),
      ),
    )
    const cause = template ?? (knowsIssues ? 'its title_format' : 'its issue_format')
    return {
      heading: titleFormat ? head?.join('\n') : undefined,
      notes,
      marker,
      warnings: [
        `Notesift runs none of towncrier's templates. In place of ${cause}, the section follows the earlier releases in ${path}.`,
      ],
    }
  },

  reword: (text, lines) => (OWN_BULLET.test(lines[0] ?? '') ? `- ${hanging(text)}` : text).split('\n'),

  create({ setup: { settings, targets, fragmentFolders }, target }, note, { text, name, attempt }) {
    const { sections, markup, orphanPrefix, allBullets } = settings
    const titles = sections.map((each) => each.name)
    const section = Math.max(0, titles.indexOf(chosenComponent(note, titles) ?? ''))
    const folder = fragmentFolders[targets.indexOf(target) * sections.length + section]!
    const issue = note.refs.find(({ id }) => NUMBER.test(id))?.id ?? orphanPrefix + name
    const file = [issue, typeOf(note, settings).key, attempt || [], markup === 'rst' ? 'rst' : 'md']
      .flat()
      .join('.')
    return { path: pathIn(folder, file), text: `${allBullets ? text : `- ${hanging(text)}`}\n` }
  },
}

/** A note from elsewhere never gets a type that would hide its words. */
function typeOf(
  note: DraftNote,
  { types }: TowncrierSettings,
  key?: string,
): TowncrierSettings['types'][number] {
  const own = types.find((type) => type.key === key)
  return (
    categoryOf(
      note,
      types.filter(({ showsContent }) => showsContent),
      own,
    ) ?? types[0]!
  )
}

function groupsOf(publication: Publication, settings: TowncrierSettings): Group[] {
  const { sections, types, markup } = settings
  const { links } = publication.document.draft
  const placed = itemsOf<TowncrierDetails>(publication, markup).map((item) => {
    const [source] = item.sources
    const named =
      sections.find(({ name }) => item.note.groups.includes(name)) ?? sections.find(({ name }) => name === '')
    const chosen = chosenComponent(
      item.note,
      sections.map(({ name }) => name),
    )
    const type = typeOf(item.note, settings, source?.type)
    const own = item.sources.map(({ issue }) => issue).filter(Boolean)
    const others = item.refs.filter(
      ({ id }) => NUMBER.test(id) && !own.some((issue) => DIGITS.exec(issue)?.[0] === id),
    )
    const issues = [...own, ...others.map(({ id }) => id)]
    const text = type.showsContent || issues.length === 0 ? item.text : ''
    return {
      ...item,
      text,
      issues: links || text === '' ? issues : [],
      type,
      section: chosen ?? source?.section ?? (named ?? sections[0]!).name,
    }
  })
  return sections.flatMap(({ name: section }) =>
    types.flatMap((type) => {
      const own = placed.filter((each) => each.section === section && each.type === type)
      const bullets = [...groupBy(own, ({ text }) => text).values()].map((alike) => ({
        ...alike[0]!,
        issues: distinct(alike.flatMap(({ issues }) => issues)).sort(byIssue),
        notes: alike.map(({ note }) => note),
      }))
      return own.length > 0
        ? { section, name: type.name, bullets: bullets.sort(byIssues).sort(byPlacement) }
        : []
    }),
  )
}

/** Labels come first, then prefixed numbers such as `gh-4`, then bare numbers. */
function byIssue(a: string, b: string): number {
  const rankOf = (issue: string): number => (NUMBER.test(issue) ? 2 : DIGITS.test(issue) ? 1 : 0)
  const numberOf = (issue: string): number => Number(DIGITS.exec(issue)?.[0] ?? 0)
  return (
    rankOf(a) - rankOf(b) ||
    compareText(a.replace(DIGITS, ''), b.replace(DIGITS, '')) ||
    numberOf(a) - numberOf(b)
  )
}

/** By their first issues. Orphans come last, by their words. */
function byIssues(a: Bullet, b: Bullet): number {
  const [first, second] = [a.issues[0], b.issues[0]]
  if (first !== undefined && second !== undefined) return byIssue(first, second)
  return Number(first === undefined) - Number(second === undefined) || compareText(a.text, b.text)
}

/** Null if the settings leave the heading to a template, or word it with more than plain fields. */
function headOf(
  { version, date }: Publication,
  { titleFormat, name, markup, underlines }: TowncrierSettings,
): string[] | null {
  if (titleFormat === false) return null
  const usual = `${markup === 'rst' ? '' : '# '}${name && `${name} `}${version} (${date})`
  const title =
    titleFormat === '' ? usual : fillPythonFormat(titleFormat, { name, version, project_date: date })
  if (title === null) return null
  return markup === 'rst' ? underlined(title, underlines[0] ?? '=') : [title]
}

function byDefaultTemplate(
  { document }: Publication,
  head: readonly string[],
  groups: readonly Group[],
  settings: TowncrierSettings,
  published: string,
): string {
  const { markup, underlines, wrap } = settings
  const level = typeLevelOf(head[0]!, published, settings)
  const headingOf = (name: string, depth: number, hashes: number): string =>
    markup === 'rst' ? underlined(name, underlines[depth] ?? '~').join('\n') : `${'#'.repeat(hashes)} ${name}`
  const parts = groups.map(({ section, name, bullets }, index) => {
    const isNewSection = section !== '' && groups[index - 1]?.section !== section
    const lines = bullets.flatMap((bullet) => bulletOf(bullet, settings).split('\n'))
    const definitions = bullets
      .flatMap(({ issues }) => issues)
      .flatMap((issue) => definitionOf(issue, settings) ?? [])
    return [
      isNewSection ? headingOf(section, 1, level - 1) : '',
      headingOf(name, section ? 2 : 1, level),
      (wrap ? lines.flatMap(wrapped) : lines).join('\n'),
      distinct(definitions).join('\n'),
    ]
      .filter(Boolean)
      .join('\n\n')
  })
  const body = parts.join(markup === 'rst' ? '\n\n\n' : '\n\n') || 'No significant changes.'
  return [head.join('\n'), inMarkup(document.draft.introduction, markup), body].filter(Boolean).join('\n\n')
}

/** Releases of towncrier differ in how deep a type's heading is in Markdown, so the changelog's own have the say. */
function typeLevelOf(title: string, published: string, { types, sections }: TowncrierSettings): number {
  const names = new Set(types.map(({ name }) => name))
  const example = published
    .split('\n')
    .find((line) => HASHES.test(line) && names.has(line.replace(HASHES, '').trim()))
  const least = (HASHES.exec(title)?.[0].length ?? 1) + (sections.some(({ name }) => name) ? 2 : 1)
  return Math.max(least, HASHES.exec(example ?? '')?.[0].length ?? 3)
}

/** In Markdown, an `issue_format` such as `[#{issue}]: https://…` is cited by its label and defined below the list. */
function definitionOf(issue: string, { markup, issueFormat }: TowncrierSettings): string | undefined {
  const citation = citationOf(issue, issueFormat)
  return markup === 'markdown' && citation.includes(']: ') ? citation : undefined
}

function bulletOf({ text, issues }: Bullet, settings: TowncrierSettings): string {
  const cited = issues
    .map((issue) => definitionOf(issue, settings)?.split(': ')[0] ?? citationOf(issue, settings.issueFormat))
    .join(', ')
  if (text === '') return `- ${cited}`
  const hasOwnBullet = !settings.allBullets && OWN_BULLET.test(text)
  const bullet = hasOwnBullet ? text : `- ${hanging(text)}`
  const standsApart = settings.markup === 'markdown' && (INNER_LIST.test(text) || text.endsWith('```'))
  return cited === '' ? bullet : `${bullet}${standsApart ? '\n\n  ' : ' '}(${cited})`
}

function wrapped(line: string): string[] {
  const [first = '', ...words] = line.match(SPACED_WORD) ?? []
  const lines = [first]
  for (const word of words) {
    if (lines.at(-1)!.length + word.length <= WRAP_WIDTH) lines.push(lines.pop() + word)
    else lines.push(`  ${word.trimStart()}`)
  }
  return lines
}
