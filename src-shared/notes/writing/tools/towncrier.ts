import { compareText, distinct, groupBy } from '../../../base/collections'
import { hanging } from '../../../fragments/reading/bullet'
import { pathIn } from '../../../fragments/reading/repository'
import { fillPythonFormat, OWN_BULLET } from '../../../fragments/towncrier/format'
import { TOWNCRIER, type TowncrierDetails, type TowncrierSettings } from '../../../fragments/towncrier/types'
import type { DraftNote } from '../../document/document'
import type { Publication } from '../plan/plan'
import { byPlacement, categoryOf, chosenComponent, itemsOf } from './items'
import type { ToolWriter } from './tool'
import { type Bullet, byDefaultTemplate, type Group, headOf } from './towncrier-template'

/** The `4` of `gh-4`. */
const DIGITS = /\d+/
/** `12`, but not `gh-12`. */
const NUMBER = /^\d+$/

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
