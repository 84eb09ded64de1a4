import { isMerge } from '../../model/commit'
import type { Work } from './work'

/** `Revert "…"`, `Reverts #12`, `Reapply "…"`. */
const OPENS_AS_REVERT = /^(?:Reverts?|Reapply)\b/i
/** What `git revert` writes in the body. */
const REVERTED_COMMIT = /This reverts commit ([\da-f]{40,64})/g
/** `Revert "Add retries (#12)"`, `revert: Add retries`, and what they quote. */
const REVERT_SUBJECT = /^(?:Revert|Reapply)(?: "(.*)"|: (.*))/i
/** `Reverts acme/app#12`, as GitHub's button writes it, or `Revert #12`. */
const REVERTED_PULL = /^Reverts? (?:PR )?(?:[\w.-]+\/[\w.-]+)?#(\d+)/im
/** The ` (#12)` that ends a squash's subject. */
const PULL_SUFFIX = / \(#(\d+)\)$/

/**
 * For each piece that was undone within this work, the piece that undid it. A revert that was itself reverted undoes
 * nothing, and neither does one that takes back only some commits of a pull request.
 */
export function findReverts(works: readonly Work[]): Map<Work, Work> {
  const earlier = new Map<string, Work>()
  const targets = new Map<Work, Work>()
  for (const work of works) {
    const target = targetOf(work, earlier)
    if (target) targets.set(work, target)
    const written = work.commits.filter((commit) => !isMerge(commit))
    for (const { hash } of written.length === 1 ? work.commits : work.commits.slice(0, 1))
      earlier.set(hash, work)
    earlier.set(work.subject, work)
    if (work.pull !== null) earlier.set(`#${work.pull}`, work)
  }
  const undoneBy = new Map<Work, Work>()
  for (const [revert, target] of [...targets].reverse())
    if (!undoneBy.has(revert)) undoneBy.set(target, revert)
  return undoneBy
}

/** The hashes of the commits that its messages say it reverts. */
export function revertedCommits({ message }: Work): string[] {
  return Array.from(message.matchAll(REVERTED_COMMIT), (match) => match[1]!)
}

function targetOf(work: Work, earlier: ReadonlyMap<string, Work>): Work | undefined {
  const { subject, message } = work
  // A pull request that reverts something among its other commits is more than a revert.
  if (!OPENS_AS_REVERT.test(subject)) return undefined
  const [, quoted, labelled] = REVERT_SUBJECT.exec(subject) ?? []
  const title = quoted ?? labelled ?? ''
  const hashes = revertedCommits(work)
  const pull = (REVERTED_PULL.exec(message) ?? PULL_SUFFIX.exec(title))?.[1]
  const keys = [...hashes, ...(pull ? [`#${pull}`] : []), ...(title ? [title.replace(PULL_SUFFIX, '')] : [])]
  return keys.map((key) => earlier.get(key)).find(Boolean)
}
