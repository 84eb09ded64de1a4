import type { Entry } from '../../model/catalog'
import type { Credit, NoteFields } from '../../model/draft'
import type { Edit } from '../../model/triage'
import { kindOfWording } from '../../parse/notes/kinds'
import { readPrefix } from '../../parse/notes/prefix'
import { anchorOf } from '../../triage/anchors'
import { clear, editsOf } from '../../triage/records'
import type { Piece } from '../assess/coverage'
import type { TriagedPiece } from './apply-triage'
import { anchorOfWork } from './work-anchor'

/** The `fix(parser)!: ` or `[BUGFIX] ` that a subject opens with, and the scope in it. A note has a kind instead. */
const TYPE_LABEL =
  /^(?:(?:feat|fix|perf|docs?|chore|refactor|build|ci|tests?|style)(?:\(([^()]{1,40})\))?!?: *|\[[A-Z]+\]:? +)/i
/** A first word in lower case that is no name, as `retry` is and `maxRetries` or `parser:` is not. */
const PLAIN_FIRST_WORD = /^[a-z](?=[a-z]*(?: |$))/
/** A code span, which stays as it is, or a character that Markdown would take for markup: the `*` of `*.log`. */
const MARKUP = /(`[^`]*`)|[\\*<[\]]|(?<![a-z\d])_|_(?![a-z\d])|^[#>+-]/gi

/** The `https://github.com` of a repository’s address. */
const URL_ORIGIN = /^https?:\/\/[^/]+/

/** Where the words of a new note start from: its author's own proposal, else its subject. */
function proposeNote(piece: Piece): Pick<NoteFields, 'markdown' | 'kind' | 'actionRequired'> {
  const [label = '', scope] = TYPE_LABEL.exec(piece.subject) ?? []
  const words = piece.subject.slice(label.length).replace(PLAIN_FIRST_WORD, (letter) => letter.toUpperCase())
  const plain = scope ? `${scope}: ${words}` : words
  const markdown = piece.declaredNote ?? plain.replace(MARKUP, (mark, code?: string) => code ?? `\\${mark}`)
  const kind = readPrefix(piece.subject, piece.subject).kind ?? kindOfWording(piece.declaredNote ?? words)
  return { markdown, kind: kind ?? 'change', actionRequired: piece.isBreaking }
}

/** `repository` is the address that the project's notes link to, such as `https://github.com/acme/app`, if any. */
export function creditFor({ pull, commits, author, handle }: Piece, repository: string | null): Credit {
  const id = pull ?? commits[0]!.hash
  // GitLab's paths have a `/-/`.
  const page = pull === null ? 'commit' : repository?.endsWith('/-') ? 'merge_requests' : 'pull'
  const profile = handle && repository && URL_ORIGIN.exec(repository)?.[0]
  // Exports take one word for a handle, and `@Robin` would call a stranger.
  const name = handle ?? (author.includes(' ') ? author : null)
  return {
    refs: [
      {
        type: pull === null ? 'commit' : 'pull',
        id,
        url: repository && `${repository}/${page}/${id}`,
        credited: true,
      },
    ],
    authors: name === null ? [] : [{ name, url: profile ? `${profile}/${handle}` : null }],
  }
}

/** Takes back all that people have said of a piece. */
export function reopen({ records }: TriagedPiece): Edit[] {
  return records.map(clear)
}

export function excuse(project: string, piece: TriagedPiece, comment: string): Edit[] {
  const work = anchorOfWork(project, piece)
  return [...reopen(piece), ...editsOf('work', { work }, { excused: true, comment: comment.trim() || null })]
}

/** Says that a note announces the piece: an entry of a changelog, or a note written by hand, by its id. */
export function pair(project: string, piece: TriagedPiece, note: Entry | string): Edit[] {
  const work = anchorOfWork(project, piece)
  return [
    ...reopen(piece),
    ...(typeof note === 'string'
      ? editsOf('work', { work }, { note })
      : editsOf('pairing', { work, anchor: anchorOf(note) }, { paired: true })),
  ]
}

/** Adds a note to a draft, as the one that announces the piece. */
export function writeNote(
  project: string,
  piece: TriagedPiece,
  subject: { readonly draft: string; readonly note: string },
  repository: string | null,
): Edit[] {
  const { markdown, kind, actionRequired } = proposeNote(piece)
  const fields = {
    markdown,
    kind,
    actionRequired: actionRequired || undefined,
    credit: creditFor(piece, repository),
  }
  return [...editsOf('note', subject, fields), ...pair(project, piece, subject.note)]
}
