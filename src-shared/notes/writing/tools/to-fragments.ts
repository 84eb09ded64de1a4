import { distinct } from '../../../base/collections'
import { count } from '../../../base/count'
import { digest } from '../../../base/digest'
import { InputError } from '../../../base/errors'
import type { Catalog, Entry } from '../../../model/catalog'
import type { FileEdit, ReadFile } from '../../../model/file-edit'
import type { Review } from '../../../model/review'
import { projectsOfNotes } from '../../compose/by-hand'
import { composeDraft } from '../../compose/compose'
import { sourceOf } from '../../compose/note-of'
import { type DraftNote, notesOf } from '../../document/document'
import type { Draft } from '../../document/drafts'
import type { Plan } from '../plan/plan'
import { isRefiled } from '../plan/refiled'
import { carryEdits } from '../syntax/carry-edits'
import { applySplices, linesOf } from '../syntax/lines'
import { inMarkup } from './items'
import { writerOf } from './tool-of'
import { readUnchanged } from './unchanged'

/** Enough of a digest to tell a folder's fragments apart. */
const NAME_LENGTH = 8

/**
 * Writes a draft's rewordings into their fragments, and its hand-written notes as new ones, for the team's own tool
 * to publish. It deletes nothing. `today` is `YYYY-MM-DD`.
 */
export async function planToFragments(
  review: Review,
  draft: Draft,
  { read, today }: { read: ReadFile; today: string },
): Promise<Plan> {
  const { catalog } = review
  const document = composeDraft(review, draft)
  const projects = document.spans.flatMap(
    (span) => catalog.projects.find(({ name }) => name === span.project) ?? [],
  )
  // What was written by hand for no package goes to the draft's first.
  const first = projects.map((project) => writerOf(catalog, project)).find(Boolean)
  if (!first)
    throw new InputError(
      'There is nowhere to write fragments: this release is not kept by towncrier, Changesets or changie.',
    )

  const edits = new Map<string, FileEdit>()
  const warnings: string[] = []
  const ownerOf = projectsOfNotes(review, draft)
  for (const note of notesOf(document)) {
    if (note.origin === null) {
      const owner = ownerOf.get(note.id)
      const found = owner ? writerOf(catalog, owner) : first
      if (!found) {
        warnings.push(
          `${owner?.name} keeps no fragments, so the note that was added for it stays in the draft.`,
        )
        continue
      }
      const text = inMarkup(note.markdown, found.writer.markup(found.use))
      for (let attempt = 0; ; attempt++) {
        const name = `note-${digest(`${attempt} ${text}`).slice(0, NAME_LENGTH)}`
        const made = found.writer.create(found.use, note, {
          text,
          name,
          attempt,
          date: document.date ?? today,
        })
        const before = edits.get(made.path)?.after ?? (await read(made.path))
        if (before !== null && before !== made.text) continue
        if (before === null) edits.set(made.path, { path: made.path, before, after: made.text })
        if (made.warning) warnings.push(made.warning)
        break
      }
    } else if (note.origin.decision.wording !== null) {
      const entries = fragmentsOf(catalog, note)
      if (entries.length === 0)
        warnings.push(
          `${note.origin.entry.file}:${note.origin.entry.line} is no fragment, and keeps its words.`,
        )
      for (const entry of entries) {
        const edit = await reworded(catalog, entry, sourceOf(note), read)
        if (!edit) warnings.push(`${entry.file} has no note on lines of its own, and keeps its words.`)
        else if (edit.before !== edit.after) edits.set(edit.path, edit)
      }
    }
  }

  const absent = document.omissions.filter(({ absence }) => absence === 'dropped' || absence === 'leftOut')
  const filesOf = (notes: readonly DraftNote[]): string[] =>
    distinct(notes.flatMap((note) => fragmentsOf(catalog, note).map(({ file }) => file)))
  const published = filesOf(absent.map(({ note }) => note))
  if (published[0]) {
    warnings.push(
      `${first.writer.name} will still publish ${count(published.length, 'fragment')} that the draft omits, such as ${published[0]}.`,
    )
  }
  const moved = filesOf(notesOf(document).filter(isRefiled))
  if (moved[0]) {
    warnings.push(
      `${first.writer.name} will publish ${count(moved.length, 'fragment')} under another heading than the draft has, such as ${moved[0]}. Only words go back into a fragment.`,
    )
  }
  return { edits: [...edits.values()], warnings }
}

/** The fragments that a note's wording stands in for. Those that were merged into it with other words keep theirs. */
function fragmentsOf({ fragments }: Catalog, { origin }: DraftNote): Entry[] {
  const entries = origin?.entries.filter(({ file }) => fragments.has(file)) ?? []
  const lead = entries.find((entry) => entry === origin?.entry) ?? entries[0]
  return entries.filter((entry) => entry.digest === lead?.digest)
}

async function reworded(
  catalog: Catalog,
  entry: Entry,
  markdown: string,
  read: ReadFile,
): Promise<FileEdit | null> {
  const { file: path, line, endLine, release } = entry
  const found = writerOf(
    catalog,
    catalog.projects.find(({ id }) => id === release.projectId)!,
  )
  const before = await readUnchanged(catalog, path, read)
  if (!found || before === null) return null
  if (entry.markdown === markdown.trim()) return { path, before, after: before }
  const old = linesOf(before).slice(line - 1, endLine)
  const markup = found.writer.markup(found.use)
  const source = old.join('\n')
  const isBareText = source.trim() === catalog.fragments.get(path)?.body.trim()
  const carried = isBareText ? carryEdits(source, markup, entry.markdown, markdown) : null
  const lines = carried?.split('\n') ?? found.writer.reword(inMarkup(markdown, markup), old)
  return (
    lines && {
      path,
      before,
      after: applySplices(before, [{ start: line - 1, endExclusive: line - 1 + old.length, lines }]),
    }
  )
}
