import { distinct, distinctBy, getOrCreate, memoize } from '../../base/collections'
import { type Commit, isMerge } from '../../model/commit'
import { touches } from './file-roles'
import { isCatchingUp, landingOf } from './landing'
import { isLabelledNews } from './subject'
import type { Work } from './work'

const landing = memoize(landingOf)

/** The committer of what is squashed on GitHub's own pages. */
const HOST_COMMITTER = 'noreply@github.com'
/** The handle in `123+dev-one@users.noreply.github.com` or `123-dev-one@users.noreply.gitlab.com`. */
const PRIVATE_ADDRESS = /^(?:\d+[+-])?([^@]+)@users\.noreply\./

/** A stretch of first parents that is being walked, oldest first, and the work that its commits fall to. */
interface Line {
  readonly commits: Commit[]
  readonly owner: Commit[] | null
  /** True when its commits name several pull requests, as a branch of backports does. */
  readonly isMixed: boolean
}

/**
 * Puts each commit in exactly one piece of work: the innermost pull request that brought it, else the topic branch
 * that did, else its own. `commits` starts with the tip, and the work is in the order that it landed.
 */
export function groupCommits(commits: readonly Commit[]): Work[] {
  const unplaced = new Map(commits.map((commit) => [commit.hash, commit]))
  const groups = new Map<string, Commit[]>()
  const lineFrom = (hash: string | undefined, owner: Commit[] | null): Line => {
    const line: Commit[] = []
    for (let commit; (commit = unplaced.get(hash ?? '')); hash = commit.parents[0]) {
      unplaced.delete(commit.hash)
      line.push(commit)
    }
    const pulls = distinct(line.flatMap((commit) => landing(commit).pull ?? []))
    return { commits: line, owner, isMixed: pulls.length > 1 }
  }

  // Any commit may be a tip where the history was read only so far back.
  for (const tip of commits) {
    if (!unplaced.has(tip.hash)) continue
    // Merges can nest thousands deep, so the lines wait here rather than on the call stack.
    const lines = [lineFrom(tip.hash, null)]
    for (let line; (line = lines.at(-1));) {
      const commit = line.commits.pop()
      if (!commit) {
        lines.pop()
        continue
      }
      const { pull } = landing(commit)
      // Within a pull request, a number at the end of a subject is as likely to be an issue's.
      const isOwn =
        pull !== null && (isMerge(commit) || line.isMixed || commit.committerEmail === HOST_COMMITTER)
      const group = (!isOwn && line.owner) || getOrCreate(groups, pull ?? commit.hash, () => [])
      group.push(commit)
      const owner = !line.owner && isCatchingUp(commit, landing(commit)) ? null : group
      for (const parent of commit.parents.slice(1)) lines.push(lineFrom(parent, owner))
    }
  }
  return [...groups.values()].map(workOf)
}

function workOf(commits: readonly Commit[]): Work {
  const head = commits[0]!
  const { pull, title, branch } = landing(head)
  const written = commits.filter((commit) => !isMerge(commit))
  const first = (written.length > 1 ? mostTelling(written) : written[0]) ?? head
  return {
    commits,
    pull,
    subject: title || (first === head ? head.subject : landing(first).title),
    branch,
    author: first.author,
    handle: PRIVATE_ADDRESS.exec(first.authorEmail)?.[1] ?? null,
    message: commits.map(({ subject, body }) => (body ? `${subject}\n\n${body}` : subject)).join('\n\n'),
    files:
      written.length === 1
        ? first.files
        : distinctBy(
            written.flatMap(({ files }) => files),
            ({ path }) => path,
          ),
  }
}

/** A branch may start with a test or some tidying, which must not give all of it a routine subject. */
function mostTelling(commits: readonly Commit[]): Commit | undefined {
  return commits.find(isLabelledNews) ?? commits.find((commit) => touches(commit, 'product')) ?? commits[0]
}
