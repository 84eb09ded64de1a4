import type { Commit } from '../../model/commit'

/** What a commit's message says about how it reached the branch. */
export interface Landing {
  readonly pull: string | null
  /** Empty for a merge that does not give the title of what it merged. */
  readonly title: string
  readonly branch: string
}

/** The subjects that sites and merge bots write. */
const SUBJECTS = [
  // GitHub: `Merge pull request #12 from dev-one/retry`.
  /^Merge pull request #(?<pull>\d+)(?: (?:from|in \S+ from) (?<branch>\S+))?/,
  // Gitea: `Merge pull request 'Add retries' (#12) from retry into main`.
  /^Merge pull request '(?<title>.*)' \(#(?<pull>\d+)\) from (?<branch>\S+)/,
  // Bitbucket: `Merged in retry (pull request #12)`.
  /^Merged in (?<branch>\S+) \(pull request #(?<pull>\d+)\)/,
  // Azure and merge bots: `Merged PR 12: Add retries`, `Merge #12`, `merge #12 into acme:main`, `Auto merge of #12 - dev-one:retry`.
  /^(?:[Mm]erged? (?:PR [#!]?|[#!])|(?:Auto|Rollup) merge of #)(?<pull>\d+)(?:: (?<title>.*))?/,
  // A squash: `Add retries (#12)`, `Add retries (!12)`.
  /^(?<title>.*\S) {0,3}\((?:[#!]|GH-|PR #?)(?<pull>\d+)\)\.?$/,
  // Gerrit: `Merge "Add retries"`.
  /^Merge "(?<title>.*)"/,
  // Git itself, and GitLab: `Merge branch 'retry' into 'main'`.
  /^Merge (?:remote-tracking |remote )?(?:branch(?:es)?|tag|commit) '(?<branch>[^']+)'/,
]

/** `See merge request acme/app!12`, `PR-URL: https://…/pull/12`, `Part-of: <https://…/merge_requests/12>`. */
const PULL_TRAILER =
  /^(?:See merge request \S*!|(?:PR-URL|PR|Part-of|Pull[- ]request|Merge[- ]request|Reviewed-on|Closes):? <?\S*\/(?:pulls?|merge_requests)\/|(?:PR|Pull[- ]request): #)(\d+)/im
/** A line of a merge's body that is no title: `# Conflicts:`, `Signed-off-by: …`, `* retry:`, `dev-one (3):`. */
const NO_TITLE = /^(?:#|\* |Conflicts:|See merge request|[\w-]+-by:|Closes |.{1,100} \(\d+\):$)/i
/** More than any real subject has. It bounds the patterns' work. */
const MAX_SUBJECT_LENGTH = 500

export function landingOf({ subject, body, parents }: Commit): Landing {
  const start = subject.slice(0, MAX_SUBJECT_LENGTH)
  const said = SUBJECTS.find((pattern) => pattern.test(start))?.exec(start)?.groups
  const [firstLine = ''] = body.split('\n', 1)
  const titleInBody = NO_TITLE.test(firstLine) ? '' : firstLine
  return {
    pull: said?.pull ?? PULL_TRAILER.exec(body)?.[1] ?? null,
    title: said ? (said.title ?? (titleInBody || (parents.length > 1 ? '' : subject))) : subject,
    branch: said?.branch ?? '',
  }
}

/** `main`, `origin/develop`, `release-1.2`, `1.2.x`, `v1.2.0`: a branch that carries many pieces of work. */
const LASTING_BRANCH =
  /(?:^|\/)(?:main|master|trunk|dev|devel|develop|development|next|stable|maint|staging|upstream|(?:releases?|stable|maint|maintenance|support)[-/_]?v?\d.*|v?\d+[._-](?:\d|x).*)$/i
/** `Merge branch 'retry' of example.com:acme/app`, as `git pull` writes it. */
const PULLED = /^Merge (?:branch '[^']+' of |tag )/

/** Whether a merge only keeps two branches in step, so that what it brings is no one piece of work. */
export function isCatchingUp(commit: Commit, { pull, branch }: Landing): boolean {
  // A contributor's pull request may well come from the `main` of their fork.
  return (
    pull === null &&
    (branch === ''
      ? !commit.subject.startsWith('Merge "')
      : LASTING_BRANCH.test(branch) || PULLED.test(commit.subject))
  )
}
