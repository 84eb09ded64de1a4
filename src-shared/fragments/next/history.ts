import { distinct } from '../../base/collections'
import { count } from '../../base/count'
import { previousStable, releasesSinceStable } from '../../lineage/ancestry'
import { releaseNamed } from '../../lineage/find-release'
import type { Project, Release } from '../../model/catalog'
import type { Proposal } from '../../model/pending'
import type { Decision, Review } from '../../model/review'
import { compareVersions, parseVersion, type Version } from '../../model/version'
import { releasesInUse } from './renumbering'

/** What a release holds, gravest first, with the place of the number that semantic versioning moves for it. */
const GRADES: readonly {
  place: number
  noun: readonly [string, string?]
  has: (decision: Decision) => boolean
}[] = [
  {
    place: 0,
    noun: ['breaking change'],
    has: ({ kind, actionRequired }) => actionRequired || kind === 'removal',
  },
  { place: 1, noun: ['feature'], has: ({ kind }) => kind === 'feature' },
  { place: 1, noun: ['deprecation'], has: ({ kind }) => kind === 'deprecation' },
  { place: 1, noun: ['API change'], has: ({ kind }) => kind === 'api' },
  { place: 2, noun: ['fix', 'fixes'], has: ({ kind }) => kind === 'fix' || kind === 'security' },
  { place: 2, noun: ['change'], has: () => true },
]
/** `1.02`, which only a decimal version is spelled like. */
const PADDED_FRACTION = /^\d+\.0\d/
const PLACE_NAMES = ['major', 'minor', 'patch']
/** A project's habit is judged by this many of its latest releases. */
const RECENT = 12
/** One release that broke the rule is an accident. */
const MIN_PRECEDENTS = 2

interface Weight {
  readonly place: number
  /** `3 features`. */
  readonly summary: string
}

/** The version that follows the last of `stable`, by what is pending and by what the project did before. */
export function nextByHistory(
  review: Review,
  project: Project,
  stable: readonly Release[],
  pending: Release,
): Proposal {
  const weight = weigh(review, [pending])
  const [base, latest] = [stable.at(-1), releasesInUse(project).at(-2)]
  const previous = parseVersion(base?.version ?? '')
  const proposal = previous
    ? stepFrom(previous, base!.version!, project, weight, habitOf(review, project, stable, weight.place))
    : { version: '0.1.0', reason: `first release: ${weight.summary}` }

  const awaited = latest?.prerelease ? parseVersion(latest.version ?? '')?.numbers.join('.') : undefined
  if (awaited === undefined || (previous && compareVersions(awaited, proposal.version) < 0)) return proposal
  return {
    version: awaited,
    reason: `the release that ${latest!.version} leads to, with ${weight.summary} since`,
  }
}

function weigh({ clustering, decisionOf }: Review, releases: readonly Release[]): Weight {
  const changes = distinct(
    releases.flatMap(({ entries }) => entries.map((entry) => clustering.changeOf(entry))),
  )
  const decisions = changes.map((change) => decisionOf(change)).filter(({ status }) => status !== 'drop')
  const grade = GRADES.find(({ has }) => decisions.some(has))
  if (!grade) return { place: 2, summary: 'no notes' }
  return { place: grade.place, summary: count(decisions.filter(grade.has).length, ...grade.noun) }
}

/** The place that most of the project's recent releases of this weight moved, if it is a lesser one than `place`. */
function habitOf(
  review: Review,
  project: Project,
  stable: readonly Release[],
  place: number,
): number | undefined {
  const moved = stable.slice(-RECENT).flatMap((release) => {
    const before = parseVersion(previousStable(project, release)?.version ?? '')
    if (!before || weigh(review, releasesSinceStable(project, release.version!)).place !== place) return []
    return parseVersion(release.version!)!.numbers.findIndex(
      (number, index) => number !== (before.numbers[index] ?? 0),
    )
  })
  const lesser = moved.filter((each) => each > place)
  return lesser.length >= MIN_PRECEDENTS && lesser.length > moved.length / 2 ? Math.min(...lesser) : undefined
}

function stepFrom(
  previous: Version,
  written: string,
  project: Project,
  weight: Weight,
  habit?: number,
): Proposal {
  const { epoch, numbers, revision } = previous
  const isDecimal = (project.scheme === 'decimal' || PADDED_FRACTION.test(written)) && numbers.length === 2
  const isEarly = numbers[0] === 0 && weight.place === 0
  const width = Math.max(
    ...releasesInUse(project)
      .slice(-RECENT)
      .map(({ version }) => parseVersion(version ?? '')?.numbers.length ?? 0),
  )
  const place = Math.min(habit ?? (isEarly ? 1 : weight.place), width - 1)
  const next = Array.from({ length: Math.max(numbers.length, place + 1) }, (_, index) =>
    index < place ? (numbers[index] ?? 0) : index === place ? (numbers[index] ?? 0) + 1 : 0,
  )
  const remark = habit !== undefined ? ', as in its recent releases' : isEarly ? ', before 1.0' : ''
  const spelled = isDecimal ? nextDecimal(written) : next.join('.')
  const version = `${epoch ? `${epoch}:` : ''}${spelled}${revision && '-1'}`
  if (releaseNamed(project, version)) {
    const further = stepFrom(parseVersion(version)!, version, project, weight, habit)
    return { ...further, reason: `${further.reason}; ${version} is taken` }
  }
  return {
    version,
    reason: `${isDecimal ? 'next decimal' : (PLACE_NAMES[place] ?? 'patch')}: ${weight.summary}${remark}`,
  }
}

/** 0.10 follows 0.09, and 1.00 follows 0.99. */
function nextDecimal(version: string): string {
  const digits = version.split('.')[1]?.length ?? 0
  return (parseFloat(version) + 10 ** -digits).toFixed(digits)
}
