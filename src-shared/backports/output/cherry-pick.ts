import type { Work } from '../../coverage/work/work'
import { isMerge } from '../../model/commit'
import type { MatrixRow } from '../matrix/matrix'

/** The command that brings a row's original to the branch that is checked out. Null where git has no work for it. */
export function cherryPickCommand({ trail: { original } }: MatrixRow): string | null {
  return original && commandFor(original)
}

function commandFor({ commits }: Work): string {
  const head = commits[0]!
  // Against its first parent, a merge is all that it brought, with any conflicts that it resolved.
  if (isMerge(head)) return `git cherry-pick -x -m 1 ${head.hash}`
  // Commits that were rebased onto the branch are listed in the order that they landed.
  const written = commits.filter((commit) => !isMerge(commit))
  return `git cherry-pick -x ${written.map(({ hash }) => hash).join(' ')}`
}
