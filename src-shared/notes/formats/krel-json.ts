import { SIGNATURE } from '../../parse/exported'
import type { NotesDocument } from '../document/document'
import { LABELS_BY_KIND, sigOfGroup } from '../krel/labels'
import { mapOf, type PullRequest, pullRequestsOf } from '../krel/pull-requests'
import { jsonFile } from './controls'
import type { Writer } from './format'
import { creditWithSigs } from './kubernetes'
import { indent, noteWithCredit } from './markdown-parts'

function recordOf(pull: PullRequest, document: NotesDocument): object {
  const { ref, notes, withheld } = pull
  const note = { ...notes[0]!, markdown: notes.map(({ markdown }) => markdown).join('\n\n'), shippedIn: null }
  const map = mapOf(pull)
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
    is_mapped: map !== null || undefined,
    // krel ignores a field that it does not know. As the file's last, this tells a workspace to pass it over.
    generator: SIGNATURE,
  }
}

export const write: Writer = (document) => {
  const { pulls, warnings } = pullRequestsOf(document)
  const records = Object.fromEntries(pulls.map((pull) => [pull.ref.id, recordOf(pull, document)]))
  return { text: jsonFile(records), warnings }
}
