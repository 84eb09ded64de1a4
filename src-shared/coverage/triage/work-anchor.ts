import { addTo } from '../../base/collections'
import type { WorkAnchor } from '../../model/triage'
import type { Coverage, Piece } from '../assess/coverage'

export function anchorOfWork(project: string, { pull, commits, author, subject }: Piece): WorkAnchor {
  const { hash, authored } = commits[0]!
  return { project, pull, commit: hash, subject, author, authored }
}

/** `* Add retries`, as a squash lists the commits that it was made of. */
const SQUASHED_LINE = /^\* (.+)/gm

/** Makes a search for the piece that an anchor points at, after a rebase or a squash too. In doubt it finds none. */
export function workFinder({ work, sinceTime }: Coverage): (anchor: WorkAnchor) => Piece | undefined {
  const pieces = new Map<string, Piece[]>()
  for (const piece of work) {
    const squashed = Array.from(piece.message.matchAll(SQUASHED_LINE), (match) => match[1]!)
    const keys = [
      `pull ${piece.pull}`,
      ...piece.commits.flatMap(({ hash, authored, subject }) => [hash, `rebased ${authored} ${subject}`]),
      ...[piece.subject, ...squashed].map((subject) => `squashed ${piece.author}\n${subject}`),
    ]
    for (const key of new Set(keys)) addTo(pieces, key, piece)
  }
  const only = (key: string): Piece | undefined =>
    pieces.get(key)?.length === 1 ? pieces.get(key)![0] : undefined
  return ({ pull, commit, authored, subject, author }) => {
    if (pull !== null) return only(`pull ${pull}`) ?? only(commit)
    const same = only(commit) ?? only(`rebased ${authored} ${subject}`)
    // What was said of one release's "Fix typo" must not pass to the next release's.
    return same ?? (authored > sinceTime ? only(`squashed ${author}\n${subject}`) : undefined)
  }
}
