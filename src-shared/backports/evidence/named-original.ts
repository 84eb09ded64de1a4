import { roleOf } from '../../coverage/work/file-roles'
import type { Commit } from '../../model/commit'
import { hashKey } from './cherry-pick-trailer'
import type { Clue, BackportEvidence } from './evidence'

/** `#12`, `GH-12`, `pull/12`, the address of a pull request or commit, or a hash with both a digit and a letter in it. */
const NAME = String.raw`(?:(?:#|!|gh-|pull/|https?://\S{1,200}?/(?:pull|merge_requests)/)\d+|(?:https?://\S{1,200}?/commit/)?\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,64})\b`
/** The ways in which a backport names its originals. Each captures one name or a list of them. */
const PHRASES = [
  // `Backport of #12 and #13`, `Backport PR #12`, `automated-cherry-pick-of-#12-#13`, `Backported from a1b2c3d`.
  String.raw`\b(?:back-?port|forward-?port|cherry[- ]?pick)\w{0,3}(?:[- ](?:of|from|for|PRs?|pull requests?|commits?))*[-:( ]{1,3}(${NAME}(?:(?:[-,&+ ]|and){1,5}${NAME}){0,50})`,
  // `backport 3.5: #12`, `Backport to release-1.2 of #12`.
  String.raw`\bback-?port(?: to)? [\w/-]{0,20}\d\.[\dx.]+(?::| of) (${NAME})`,
  // `[PR #12/a1b2c3d4 backport][1.2.x] Fix a crash`.
  String.raw`\[PR (${NAME})\S{0,65} backport\]`,
  // `commit a1b2c3d… upstream.`
  String.raw`^commit (${NAME}) upstream`,
  // `[ Upstream commit a1b2c3d… ]`, `Original-PR: #12`.
  String.raw`\b(?:upstream|original)[- ](?:commit|PR|pull request):? (${NAME})`,
].map((phrase) => new RegExp(phrase, 'gim'))
/** The `port` of `Backport`, or another word that one of the phrases needs, outside a trailer. It spares most messages from them all. */
const MAY_NAME = /port|cherry(?!.picked from commit)|upstream|original/i
/** Each of the names in `#12 and #13`. */
const NAME_IN_LIST = new RegExp(NAME, 'gi')
/** The `12` of `#12` or of `…/pull/12`. */
const PULL_NUMBER = /(?:[#!-]|(?:pull|merge_requests)\/)(\d+)$/
/** The `(#12) (#15)` that a squashed backport's subject ends with: its original's number, and its own. */
const CLOSING_NUMBERS = /(?: ?\((?:#|GH-)\d+\)){1,4}$/
/** `Merge pull request #12 from …`, which a picked merge keeps as its subject. */
const PICKED_MERGE = /^Merge pull request (#\d+)/
/** `[1.2.x] Revert "Add retries (#12)"`: the number in it is that of the work which it undoes. */
export const REVERTING = /^(?:\[[^\]]{0,60}\] )?Revert\b/i

function keysIn(names: string): string[] {
  return (names.match(NAME_IN_LIST) ?? []).map((name) => {
    const pull = PULL_NUMBER.exec(name)?.[1]
    return pull === undefined ? hashKey(name.slice(name.lastIndexOf('/') + 1)) : `#${pull}`
  })
}

function namedIn({ subject, body }: Commit): string[] {
  if (REVERTING.test(subject)) return []
  const message = `${subject}\n${body}`
  if (!MAY_NAME.test(message)) return []
  return PHRASES.flatMap((phrase) => [...message.matchAll(phrase)].flatMap((match) => keysIn(match[1]!)))
}

function keptInSubject({ subject }: Commit): string[] {
  const numbers = REVERTING.test(subject) ? '' : (CLOSING_NUMBERS.exec(subject)?.[0] ?? '')
  return keysIn(`${PICKED_MERGE.exec(subject)?.[1] ?? ''} ${numbers}`)
}

export const namedOriginal: BackportEvidence = {
  cluesOf: (work, { layout }): Clue[] => {
    const { commits, pull } = work
    const isOnTrunk = layout.homeOf(work).isDefault
    // A commit to the default branch's changelog speaks of backports, and is none.
    const isOfChangelog =
      isOnTrunk && work.files.length > 0 && work.files.every(({ path }) => roleOf(path) === 'notes')
    const own = pull === null ? null : `#${pull}`
    return [
      // A picked commit keeps its subject, so on a release branch its number may well be the original's.
      ...(own === null ? [] : [{ key: own, commit: commits[0]!, isOwnName: isOnTrunk }]),
      ...commits.flatMap((commit) => [
        { key: hashKey(commit.hash), commit, isOwnName: true },
        ...[...(isOfChangelog ? [] : namedIn(commit)), ...(isOnTrunk ? [] : keptInSubject(commit))]
          .filter((key) => key !== own)
          .map((key) => ({ key, commit })),
      ]),
    ]
  },
  reason: (original) => `Its message names ${original}.`,
}
