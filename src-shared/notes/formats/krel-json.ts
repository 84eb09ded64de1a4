import { objectAt, sourceAt } from '../../base/json-members'
import { SIGNATURE } from '../../parse/exported'
import type { NotesDocument } from '../document/document'
import { LABELS_BY_KIND, sigOfGroup } from '../krel/labels'
import type { KrelMap } from '../krel/map'
import { krelDraftOf, type PullRequest } from '../krel/pull-requests'
import { withMap } from '../krel/records'
import { escapeControls } from './controls'
import type { Writer } from './format'
import { creditWithSigs } from './kubernetes'
import { indent, noteWithCredit } from './markdown-parts'

/** The record of a pull request that krel's own JSON lacks. */
function recordOf(
  { ref, notes, withheld }: PullRequest,
  map: KrelMap | undefined,
  document: NotesDocument,
): object {
  const note = { ...notes[0]!, markdown: notes.map(({ markdown }) => markdown).join('\n\n'), shippedIn: null }
  const kinds = map?.releasenote.kinds ?? LABELS_BY_KIND[note.kind]
  const sigs = note.groups.map(sigOfGroup)
  // Like krel, this omits an empty list and a false flag.
  return {
    commit: note.refs.find(({ type }) => type === 'commit')?.id ?? '',
    author: note.authors[0]?.name ?? '',
    feature: kinds.includes('feature') || undefined,
    ...map?.releasenote,
    text: note.markdown,
    markdown: indent(noteWithCredit(note, document, creditWithSigs(note, document))),
    author_url: note.authors[0]?.url ?? '',
    pr_url: ref.url ?? '',
    pr_number: Number(ref.id),
    kinds: kinds.length > 0 ? kinds : undefined,
    sigs: sigs.length > 0 ? sigs : undefined,
    // krel means by these "several SIGs" and "several kinds".
    duplicate: sigs.length > 1 || undefined,
    duplicate_kind: kinds.length > 1 || undefined,
    action_required: notes.some(({ actionRequired }) => actionRequired) || undefined,
    do_not_publish: withheld || undefined,
    is_mapped: map !== undefined || undefined,
  }
}

export const write: Writer = (document) => {
  const { pulls, records, unrecorded, maps, warnings } = krelDraftOf(document)
  const written = new Map<string, string>()
  for (const [number, record] of records) {
    const map = maps.get(number)
    written.set(number, map ? withMap(record, map) : record)
  }
  // krel ignores a field that it does not know. As the file's last, this tells a workspace to pass it over.
  // Records that krel wrote must come back as they were, so a file that has any is not signed.
  const signature = records.size === 0 && { generator: SIGNATURE }
  for (const [number, pull] of [...pulls].sort(([a], [b]) => Number(a) - Number(b))) {
    if (!written.has(number) && !unrecorded.has(number))
      written.set(number, sourceAt(1, { ...recordOf(pull, maps.get(number), document), ...signature }))
  }
  const lacking = [...unrecorded].map((number) => `#${number}`).join(', ')
  return {
    text: `${escapeControls(objectAt(0, written))}\n`,
    warnings: lacking
      ? [
          ...warnings,
          `krel's own JSON has no record of ${lacking}, so this has none. Keep a note to give it one.`,
        ]
      : warnings,
  }
}
