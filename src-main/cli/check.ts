import { count } from '@shared/base/count'
import { InputError } from '@shared/base/errors'
import { findProject } from '@shared/catalog/find-project'
import { releaseNamed } from '@shared/lineage/find-release'
import type { Release } from '@shared/model/catalog'
import type { Review } from '@shared/model/review'
import { composeDraft } from '@shared/notes/compose/compose'
import { doubtsAbout } from '@shared/notes/compose/doubts'
import { type Draft, findDraft, unsavedDraft } from '@shared/notes/document/drafts'
import { type Finding, lintDraft, lintRelease } from '@shared/notes/lint/lint'
import { enabledRules, RULES } from '@shared/notes/lint/rules'
import { conflictsIn, type Doubt, doubtsOfProject, unmatchedIn } from '@shared/triage/doubts'
import { applyMaps, MAPS_OPTION } from './apply-maps'
import { describeFinding, findingData, type Report, reportOfDoubt, reportOfFinding } from './check-report'
import { loadReview } from './load-review'
import { reviewCommand, type ReviewOptions } from './review-command'
import { EXIT, printJson, printLines } from './terminal'

interface CheckOptions extends ReviewOptions {
  readonly release?: string
  readonly draft?: string
  readonly style?: boolean
  readonly maps?: string
  readonly json?: boolean
}

export const command = reviewCommand('check')
  .description('lint release notes and their triage; exit 1 if there are findings')
  .option('--release <version>', 'check one release, and not all')
  .option('--draft <name>', 'check what a draft from the triage file would publish')
  .option('--style', "also find what departs from the project's habits of style")
  .option(...MAPS_OPTION)
  .option('--json', 'print the findings as JSON')
  .action(async (path: string, options: CheckOptions) => {
    if (options.release !== undefined && options.draft !== undefined) {
      throw new InputError('Give --release or --draft, not both.')
    }
    const review = await applyMaps(await loadReview(path, options), options.maps)
    const placeOf = ({ entry }: Report): number => entry?.index ?? review.catalog.entries.length
    const { findings: linted, doubts } = examine(review, options)
    const findings = [
      ...linted.map(reportOfFinding),
      // The lint has a rule for an outdated wording.
      ...doubts
        .filter(({ type }) => type !== 'outdated-wording')
        .map((doubt) => reportOfDoubt(review, doubt)),
    ].sort((a, b) => placeOf(a) - placeOf(b))
    if (options.json) printJson({ format: 1, findings: findings.map(findingData) })
    else
      printLines([
        ...findings.map(describeFinding),
        findings.length > 0 ? `${count(findings.length, 'finding')}.` : 'No findings.',
      ])
    if (findings.length > 0) process.exitCode = EXIT.findings
  })

function examine(
  review: Review,
  { release: version, draft, style, project: name }: CheckOptions,
): { findings: Finding[]; doubts: Doubt[] } {
  const { catalog, triage } = review
  const rules = style ? RULES : enabledRules(triage)
  const examineDraft = (examined: Draft, release?: Release): ReturnType<typeof examine> => {
    const document = composeDraft(review, examined)
    const { deciding, others } = doubtsAbout(review, document)
    const findings = release ? lintRelease(review, release, rules) : lintDraft(review, document, rules)
    return { findings, doubts: [...deciding, ...others] }
  }
  if (draft !== undefined) return examineDraft(findDraft(triage, draft))
  if (version !== undefined) {
    const project = findProject(catalog, name)
    // A version with no heading yet has only its draft to check.
    return examineDraft(
      unsavedDraft([{ type: 'release', project: project.id, version }]),
      releaseNamed(project, version),
    )
  }
  const project = name === undefined ? undefined : findProject(catalog, name)
  return {
    findings: (project ?? catalog).releases.flatMap((release) => lintRelease(review, release, rules)),
    doubts: project ? doubtsOfProject(review, project) : [...conflictsIn(review), ...unmatchedIn(review)],
  }
}
