import { findProject, releaseNamed } from '@shared/compare/find-release'
import { count } from '@shared/model/count'
import { InputError } from '@shared/model/errors'
import type { Review } from '@shared/model/review'
import { composeDraft } from '@shared/notes/compose'
import { findDraft, unsavedDraft } from '@shared/notes/drafts'
import { type Finding, lintDraft, lintRelease } from '@shared/notes/lint/lint'
import { enabledRules, RULES } from '@shared/notes/lint/rules'
import { applyMaps, MAPS_OPTION } from './apply-maps'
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

/** Enough to know a note by, on one line of a terminal. */
const EXCERPT_LENGTH = 100

export const command = reviewCommand('check')
  .description('lint release notes; exit 1 if there are findings')
  .option('--release <version>', 'check one release, and not all')
  .option('--draft <name>', 'check what a draft from the triage file would publish')
  .option('--style', 'apply every style rule too')
  .option(...MAPS_OPTION)
  .option('--json', 'print the findings as JSON')
  .action(async (path: string, options: CheckOptions) => {
    if (options.release !== undefined && options.draft !== undefined) {
      throw new InputError('Give --release or --draft, not both.')
    }
    const review = await applyMaps(await loadReview(path, options), options.maps)
    const placeOf = ({ note }: Finding): number => note.origin?.entry.index ?? review.catalog.entries.length
    const findings = findingsOf(review, options).sort((a, b) => placeOf(a) - placeOf(b))
    if (options.json) printJson({ format: 1, findings: findings.map(findingReport) })
    else
      printLines([
        ...findings.map(describeFinding),
        findings.length > 0 ? `${count(findings.length, 'finding')}.` : 'No findings.',
      ])
    if (findings.length > 0) process.exitCode = EXIT.findings
  })

function findingsOf(
  review: Review,
  { release: version, draft, style, project: name }: CheckOptions,
): Finding[] {
  const { catalog, triage } = review
  const rules = style ? RULES : enabledRules(triage)
  if (draft !== undefined) return lintDraft(review, composeDraft(review, findDraft(triage, draft)), rules)
  if (version === undefined) {
    const { releases } = name === undefined ? catalog : findProject(catalog, name)
    return releases.flatMap((release) => lintRelease(review, release, rules))
  }
  const project = findProject(catalog, name)
  const release = releaseNamed(project, version)
  if (release) return lintRelease(review, release, rules)
  // A version with no heading yet has only its draft to check.
  return lintDraft(
    review,
    composeDraft(review, unsavedDraft([{ type: 'release', project: project.id, version }])),
    rules,
  )
}

function describeFinding({ note, rule, message }: Finding): string {
  const place = note.origin ? `${note.origin.entry.file}:${note.origin.entry.line}` : 'added by hand'
  const excerpt = note.text.length > EXCERPT_LENGTH ? `${note.text.slice(0, EXCERPT_LENGTH)}…` : note.text
  return `${place}: ${rule.id}: ${message}\n    ${excerpt}`
}

/** Scripts rely on it: add fields, and never rename or remove one. */
function findingReport({ note, rule, message, fix }: Finding): object {
  const entry = note.origin?.entry
  return {
    rule: rule.id,
    message,
    fixable: fix !== undefined,
    change: note.origin?.change.id ?? null,
    project: entry?.release.project ?? null,
    version: entry?.release.version ?? null,
    text: note.text,
    file: entry?.file ?? null,
    line: entry?.line ?? null,
  }
}
