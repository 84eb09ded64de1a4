import { distinct } from '../../base/collections'
import { InputError } from '../../base/errors'
import { releaseNamed } from '../../lineage/find-release'
import { bareVersion } from '../../lineage/typed-version'
import type { Project } from '../../model/catalog'
import type { ReleaseRange } from '../../model/draft'
import type { FileEdit, ReadFile } from '../../model/file-edit'
import { ROOT_ID } from '../../model/project-id'
import type { Review } from '../../model/review'
import { parseVersion, UNRELEASED } from '../../model/version'
import { isChangelogName } from '../../parse/file-names/file-name'
import { projectsOfNotes } from '../compose/by-hand'
import { composeDraft } from '../compose/compose'
import { type DraftNote, type NotesDocument, notesOf } from '../document/document'
import type { Draft } from '../document/drafts'
import { projectOfRange } from '../scope/range-project'
import { changelogOf } from './changelog-of'
import type { Plan, Publication } from './plan/plan'
import { clearPending } from './section/clear-pending'
import { insertRelease } from './section/insert-release'
import { layoutOf } from './style/layout'
import { removeFragments } from './tools/remove-fragments'
import { toolOf } from './tools/tool-of'

export interface WriteOptions {
  readonly read: ReadFile
  /** `YYYY-MM-DD`, for a release that neither the draft nor its files give a date. */
  readonly today: string
  /** The file to write into, instead of the project's own changelog. */
  readonly into?: string
  /** Whether to delete the fragments that the draft accounts for. */
  readonly removeFragments?: boolean
}

/** Stands for the project of a folder that has no changelog yet. */
const UNWRITTEN_PROJECT: Project = {
  id: ROOT_ID,
  name: '',
  aliases: [],
  namedForFolder: true,
  scheme: 'dotted',
  releases: [],
}

/** What writing a draft's releases into their changelogs would do. Throws an `InputError` if they cannot be. */
export async function planWrite(review: Review, draft: Draft, options: WriteOptions): Promise<Plan> {
  const edits = new Map<string, FileEdit>()
  const warnings = new Set<string>()
  // Several packages may share one file, so each sees what the ones before it wrote.
  const read: ReadFile = async (path) => (edits.has(path) ? edits.get(path)!.after : options.read(path))
  const add = (plan: Plan): void => {
    for (const edit of plan.edits) {
      const { before } = edits.get(edit.path) ?? edit
      edits.set(edit.path, { ...edit, before })
    }
    for (const warning of plan.warnings) warnings.add(warning)
  }
  for (const publication of publicationsOf(review, draft, { ...options, read })) {
    add(await planRelease(publication, options.into))
    if (options.removeFragments) add(await removeFragments(publication))
  }
  return {
    // What is written needs more reading than what is deleted, and comes first.
    edits: [...edits.values()]
      .filter(({ before, after }) => before !== after)
      .sort((a, b) => Number(a.after === null) - Number(b.after === null)),
    warnings: [...warnings],
  }
}

function publicationsOf(review: Review, draft: Draft, { read, today }: WriteOptions): Publication[] {
  const ranges = draft.scope.filter((range): range is ReleaseRange => range.type === 'release')
  if (ranges.length === 0 || ranges.length < draft.scope.length)
    throw new InputError(
      'Only releases can be written into a changelog, and not an upgrade guide or a filter.',
    )
  const releases = ranges.map((range) => {
    // What the filter passes over would be taken out of the changelog with the rest of the pending notes.
    if (range.query?.trim())
      throw new InputError(
        'A changelog takes a whole release. Remove the filter, and leave notes out instead.',
      )
    const version = bareVersion(range.version)
    if (!parseVersion(version))
      throw new InputError(`Give the release a version: "${range.version}" is not one.`)
    const project =
      review.catalog.projects.length === 0 ? UNWRITTEN_PROJECT : projectOfRange(review, range).project
    return { range, version, project }
  })
  const versions = new Map(releases.map(({ project, version }) => [project.id, version]))
  const ownerOf = projectsOfNotes(review, draft)
  return releases.map(({ range, version, project }, index) => {
    // A release that is there already is compared with what writing it would have given.
    const scope = [releaseNamed(project, version) ? { ...range, pending: true as const } : range]
    const whole = composeDraft(review, { ...draft, scope })
    const isOwn = ({ origin, id }: DraftNote): boolean =>
      origin !== null || (ownerOf.get(id) ?? releases[0]!.project) === project
    const document = releases.length === 1 ? whole : narrowed(whole, isOwn, index === 0)
    return { review, project, version, date: document.date ?? today, document, versions, read }
  })
}

function narrowed(
  document: NotesDocument,
  isOwn: (note: DraftNote) => boolean,
  isFirst: boolean,
): NotesDocument {
  const sections = document.sections
    .map((section) => ({ ...section, notes: section.notes.filter(isOwn) }))
    .filter(({ notes }) => notes.length > 0)
  return { ...document, sections, draft: isFirst ? document.draft : { ...document.draft, introduction: '' } }
}

async function planRelease(publication: Publication, into?: string): Promise<Plan> {
  const { review, project, version, read } = publication
  const own = changelogOf(review.catalog, project, version)
  const path = into ?? own.path
  const tool = path === own.path ? toolOf(review.catalog, project, version) : null
  const before = await read(path)
  if (!tool && before?.trim() && !isChangelogName(path) && layoutOf(path, before).releases.length === 0)
    throw new InputError(`Nothing was written: ${path} has no releases, and is not named like a changelog.`)

  const output = await tool?.write(publication)
  const earlier = path === own.path && own.forerunner ? await read(own.forerunner) : null
  const forerunner = earlier === null ? undefined : { path: own.forerunner!, text: earlier }
  const text = before ?? (tool?.title ? `${tool.title}\n` : '')
  const written = insertRelease({ path, text }, publication, output, forerunner)
  if (written.text === text) return { edits: [], warnings: [] }
  const copies = output?.copyTo ? [{ path: output.copyTo, before: null, after: written.section }] : []
  if (!tool && isEmpty(publication.document))
    throw new InputError(`Nothing was written: ${project.name} has no notes for ${version}.`)
  const cleared = path === own.path ? await clearElsewhere(publication, path) : []
  return {
    edits: [{ path, before, after: written.text }, ...copies, ...cleared],
    warnings: [...written.warnings, ...(output?.warnings ?? [])],
  }
}

/** A release whose notes were all dropped is meant. One that never had any is a slip in its version. */
function isEmpty(document: NotesDocument): boolean {
  const { omissions, dependencies, draft } = document
  return notesOf(document).length + omissions.length + dependencies.length === 0 && !draft.introduction.trim()
}

/** Takes the released notes out of the project's other files, where they were pending there. */
async function clearElsewhere(
  { review, document, read }: Publication,
  changelog: string,
): Promise<FileEdit[]> {
  const files = [...notesOf(document), ...document.omissions.map(({ note }) => note)]
    .flatMap(({ origin }) => origin?.entries ?? [])
    .flatMap(({ file, release }) => (release.version === UNRELEASED ? file : []))
  const edits: FileEdit[] = []
  for (const path of distinct(files)) {
    const before = path === changelog || review.catalog.fragments.has(path) ? null : await read(path)
    if (before !== null) edits.push({ path, before, after: clearPending({ path, text: before }, document) })
  }
  return edits
}
