import { compareText, memoize } from '../../base/collections'
import { InputError } from '../../base/errors'
import { unusedName } from '../../base/unused-name'
import type { DraftFields, Range } from '../../model/draft'
import type { Edit, Patch, Triage } from '../../model/triage'
import { clear, editsOf, subjectsOf } from '../../triage/records'

export interface Draft extends DraftFields {
  readonly id: string
}

/** Stored drafts hold only what differs from these, so changing one changes users' exports. */
const DEFAULTS: DraftFields = {
  name: 'Untitled',
  scope: [],
  title: '',
  date: '',
  introduction: '',
  shipped: 'mark',
  fold: true,
  prereleases: true,
  groupBy: 'kind',
  credits: true,
  links: true,
  dependencies: true,
  contributors: false,
  linkBase: '',
  sectionOrder: [],
  format: 'markdown',
  template: '',
}

/** Where a new draft differs from one that stores nothing. It stores these, so that older drafts stay as they were. */
const STARTING: Partial<DraftFields> = { prereleases: 'auto', groupBy: 'auto' }

const readDrafts = memoize((records: Triage['draft']): readonly Draft[] =>
  subjectsOf<'draft'>(records)
    .map(({ subject, fields }) => ({ ...DEFAULTS, ...fields, id: subject.draft }))
    .sort((a, b) => compareText(a.name, b.name)),
)

/** By name. */
export function draftsOf(triage: Triage): readonly Draft[] {
  return readDrafts(triage.draft)
}

/** A draft that is stored nowhere. No record can name its id, so it has no placements or notes. */
export function unsavedDraft(scope: readonly Range[]): Draft {
  return { ...DEFAULTS, ...STARTING, id: '', scope }
}

export function findDraft(triage: Triage, name: string): Draft {
  const drafts = draftsOf(triage)
  const exact = drafts.filter((draft) => draft.name === name)
  const [draft, rival] =
    exact.length > 0 ? exact : drafts.filter((each) => each.name.toLowerCase() === name.toLowerCase())
  if (rival) throw new InputError(`Several drafts are named "${name}". Rename one in the window.`)
  if (draft) return draft
  const advice =
    drafts.length === 0
      ? 'Drafts come from a triage file: export one from the window and pass it as --triage.'
      : `Choose from: ${drafts.map((each) => `"${each.name}"`).join(', ')}.`
  throw new InputError(`There is no draft "${name}". ${advice}`)
}

/** `name`, or `name (2)` where that is taken: the command line finds a draft by its name. */
export function freeName(triage: Triage, name: string): string {
  return unusedName(name, new Set(draftsOf(triage).map((draft) => draft.name)))
}

/** Stores a draft for the first time. */
export function startDraft(id: string, fields: Pick<DraftFields, 'name' | 'scope'> & Patch<'draft'>): Edit[] {
  return editDraft(id, { ...STARTING, ...fields })
}

export function editDraft(id: string, patch: Patch<'draft'>): Edit[] {
  return editsOf('draft', { draft: id }, patch)
}

/** Decisions stay: they belong to the changes. */
export function deleteDraft(triage: Triage, id: string): Edit[] {
  return [...triage.draft.values(), ...triage.placement.values(), ...triage.note.values()]
    .filter((record) => record.subject.draft === id)
    .map(clear)
}

/** Whether a draft was started before any file had a note for its release. */
export function startsEmpty(scope: readonly Range[]): boolean {
  return scope.some((range) => range.type === 'release' && range.mayBeEmpty)
}

/** The formats that have no sections of their own, and that no script reads. */
const FREE_FORMATS = ['markdown', 'html', 'text']

/** The releases of an upgrade or a filter may each have other headings. */
export function keepsHeadings({ groupBy, format, scope }: Draft): boolean {
  return (
    groupBy === 'auto' &&
    FREE_FORMATS.includes(format.toLowerCase()) &&
    scope.every(({ type }) => type === 'release')
  )
}

/** What a draft groups notes by, where they keep no heading of their own. */
export function groupingOf({ groupBy }: Draft): Exclude<Draft['groupBy'], 'auto'> {
  return groupBy === 'auto' ? 'kind' : groupBy
}

export function isForKrel({ format }: Draft): boolean {
  return format.toLowerCase().startsWith('krel')
}
