import { distinct } from '../../../base/collections'
import { hanging } from '../../../fragments/reading/bullet'
import { citationOf, fillPythonFormat, OWN_BULLET } from '../../../fragments/towncrier/format'
import type { TowncrierDetails, TowncrierSettings } from '../../../fragments/towncrier/types'
import type { DraftNote } from '../../document/document'
import type { Publication } from '../plan/plan'
import { underlined } from '../style/heading'
import { headingLevelOf } from '../syntax/heading-level'
import { inMarkup, type NoteForTool } from './items'

/** The notes that have the same words make one bullet, with all their issues. */
export interface Bullet extends Pick<NoteForTool<TowncrierDetails>, 'note' | 'text'> {
  readonly notes: readonly DraftNote[]
  readonly issues: readonly string[]
}

/** The bullets of one type in one section. */
export interface Group {
  readonly section: string
  readonly name: string
  readonly bullets: readonly Bullet[]
}

const WRAP_WIDTH = 79
/** A list inside a note, after which a credit needs a paragraph of its own. */
const INNER_LIST = /\n[-*] /
/** A word, with the space before it. */
const SPACED_WORD = /\s*\S+/g

/** Null if the settings leave the heading to a template, or word it with more than plain fields. */
export function headOf(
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

/** A release as towncrier's own template writes it. `published` is the changelog so far. */
export function byDefaultTemplate(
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
    .find((line) => headingLevelOf(line) > 0 && names.has(line.slice(headingLevelOf(line)).trim()))
  const least = (headingLevelOf(title) || 1) + (sections.some(({ name }) => name) ? 2 : 1)
  return Math.max(least, headingLevelOf(example ?? '') || 3)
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
