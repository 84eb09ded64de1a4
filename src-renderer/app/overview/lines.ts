import { type BranchChoice, chosenProject } from '@shared/backports/branches/choice'
import { memoize } from '@shared/base/collections'
import { count, formatNumber } from '@shared/base/count'
import type { Catalog } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import { UNRELEASED, versionLabel } from '@shared/model/version'
import { lastRelease, pendingChanges } from '@shared/overview/releases'
import { chooseOnly } from '@shared/query/edit-query'
import { runCommand } from '../../base/commands/commands'
import { notify } from '../../base/notices/notices'
import { navigate, showView } from '../../state/navigation/navigation'
import { nextDraft } from '../../state/navigation/next-draft'
import { type ComingRelease, draftOfRelease, showWork } from './coming-release'
import type { Counted, HoleCount, WorkCount } from './use-git-counts'

/** One thing that the overview says, and where it leads. */
export interface OverviewLine {
  readonly subject: string
  /** The name of the project that it speaks of, if it speaks of one. */
  readonly project?: string
  readonly state: string
  /** What that means, and what following the line does. */
  readonly advice: string
  /** Set where something needs a look. */
  readonly tone?: 'warning' | 'bad'
  /** True while git is being asked. */
  readonly isStale?: boolean
  readonly follow: () => void
}

const CHECKING = 'Asking git…'
const UNANSWERED = 'Could not be checked'

/** The `@acme/cli@` of the tag `@acme/cli@1.2.0`, which would leave the version no room. */
const TAG_PACKAGE = /^.+[@/](?=v?\d)/

const showFiles = (): void => runCommand('showFiles')
const lastReleaseOf = memoize(lastRelease)

export function lastReleaseLine({ catalog }: Review): OverviewLine {
  const subject = 'Last release'
  const release = lastReleaseOf(catalog)
  if (!release) {
    const state = catalog.projects.length === 0 ? 'No changelog yet' : 'None in the changelog'
    return { subject, state, advice: 'See the files that were tried.', follow: showFiles }
  }
  const { project, date } = release
  const version = versionLabel(release.version)
  const ofProject = catalog.projects.length > 1 ? chooseOnly('', 'project', project) : ''
  return {
    subject,
    project,
    state: date ? `${version}, ${date}` : version,
    advice: 'See its changes.',
    follow: () => navigate('changes', { query: chooseOnly(ofProject, 'version', version) }),
  }
}

export function nextReleaseLine(review: Review, coming: ComingRelease): OverviewLine {
  const subject = 'Next release'
  const next = nextDraft(review)
  if (!next) {
    const { project, range, draft } = coming
    if (draft !== undefined) {
      return {
        subject,
        project: project?.name,
        state: range.version === UNRELEASED ? 'In a draft' : `${range.version}, in a draft`,
        advice: 'No note is pending in the files. Open the draft that you started from the commits.',
        follow: () => navigate('notes', { draft }),
      }
    }
    const advice = 'No fragment or Unreleased section has a note. Drafts are started in Notes.'
    return { subject, state: 'No pending notes', advice, follow: () => showView('notes') }
  }
  const notes = count(pendingChanges(review), 'note')
  const follow = (): void => navigate('notes', { draft: next.draft.id })
  const [proposal, ...others] = next.proposals
  if (others.length > 0) {
    const state = `${notes}, ${count(next.proposals.length, 'package')}`
    return { subject, state, advice: 'Open the draft, which proposes a version for each.', follow }
  }
  const { project, version, reason } = proposal!
  // The user may have typed another version into the draft.
  const drafted = coming.range.version
  const advice = `${version} is proposed: ${reason}. Open the draft.`
  return {
    subject,
    project,
    state: `${drafted === UNRELEASED ? version : drafted}, ${notes} pending`,
    advice,
    follow,
  }
}

export function workLine(
  review: Review,
  coming: ComingRelease,
  isRepository: boolean | undefined,
  { found: work, isStale }: Counted<WorkCount>,
): OverviewLine {
  const line = {
    subject: 'Work without a note',
    project: coming.project?.name,
    follow: () => void showWork(coming),
  }
  const advice =
    'Each commit since the last release is checked for a note. See them in the draft’s Coverage tab.'
  if (isRepository === false) {
    const remedy =
      'This folder has no commits in git. Open a clone of the project to see which of them have no note.'
    const action = { label: 'Open a folder…', run: () => runCommand('openFolder') }
    return {
      subject: line.subject,
      state: 'Needs a git clone',
      advice: remedy,
      follow: () => notify(remedy, { tone: 'warning', action }),
    }
  }
  if (isRepository && !coming.project)
    return { ...line, state: 'Draft notes from git', advice: 'Write the first notes from the commits.' }
  if (!work) return { ...line, state: CHECKING, advice, isStale: true }
  if ('problem' in work) {
    const { untagged, problem } = work
    if (untagged === undefined) return { ...line, state: UNANSWERED, advice: problem, isStale }
    // Between writing a release and tagging it, the work to check is still that release's.
    const draft = draftOfRelease(review, coming.project, untagged)
    const follow = draft === undefined ? line.follow : () => navigate('notes', { draft, fromGit: true })
    return { ...line, state: `${untagged} has no tag yet`, advice: problem, isStale, follow }
  }
  const since = work.since === null ? 'so far' : `since ${work.since.replace(TAG_PACKAGE, '')}`
  if (work.total === 0) return { ...line, state: `No commits ${since}`, advice, isStale }
  const state = `${work.unnoted === 0 ? 'None' : formatNumber(work.unnoted)} of ${formatNumber(work.total)} ${since}`
  return { ...line, state, advice, isStale, tone: work.unnoted > 0 ? 'warning' : undefined }
}

export function backportsLine(
  { catalog }: Review,
  choice: BranchChoice,
  isRepository: boolean | undefined,
  { found, isStale }: Counted<HoleCount>,
): OverviewLine {
  const line = {
    subject: 'Holes in backports',
    project: chosenProject(catalog, choice)?.name,
    follow: () => showView('backports'),
  }
  const advice = 'A hole is a change that an older branch has and a newer one lacks.'
  if (isRepository === false && isStale)
    return {
      ...line,
      project: undefined,
      state: 'Look in the notes',
      advice: `${advice} Without git, only the notes can show one.`,
    }
  if (!found) return { ...line, state: CHECKING, advice, isStale: true }
  if ('problem' in found) return { ...line, state: UNANSWERED, advice: found.problem, isStale }
  const { holes, branches } = found
  if (branches.length < 2) return { ...line, state: 'No release branches', advice, isStale }
  return {
    ...line,
    state: `${holes === 0 ? 'None' : formatNumber(holes)} in ${count(branches.length, 'branch', 'branches')}`,
    advice: `${advice} Compare ${branches.join(', ')}.`,
    tone: holes > 0 ? 'warning' : undefined,
    isStale,
  }
}

const filesLineOf = memoize(({ files }: Catalog): OverviewLine => {
  const [read, refused] = ['read', 'refused'].map(
    (wanted) => files.filter(({ status }) => status === wanted).length,
  )
  const line = { subject: 'Files', advice: 'See why each file was read or left.', follow: showFiles }
  if (refused) return { ...line, state: `${formatNumber(refused)} could not be read`, tone: 'bad' }
  return { ...line, state: read ? `${formatNumber(read)} read, none failed` : 'None with notes' }
})

export function filesLine({ catalog }: Review): OverviewLine {
  return filesLineOf(catalog)
}
