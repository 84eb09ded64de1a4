import { count } from '../../base/count'
import type { Range } from '../../model/draft'
import { versionLabel } from '../../model/version'
import type { NotesDocument, VersionSpan } from './document'

/** The title of a draft whose editor has not given it one. */
export function titleFor(scope: readonly Range[], spans: readonly VersionSpan[]): string {
  const [first, ...others] = spans
  if (!first) return 'Release notes'
  const { project, projectTitle, version, previous } = first
  const verb = first.isDowngrade ? 'Downgrading' : 'Upgrading'
  const title =
    scope[0]?.type === 'upgrade'
      ? `${verb} ${projectTitle} from ${versionLabel(previous)} to ${versionLabel(version)}`
      : `${projectTitle} ${version ?? 'release notes'}`.trim()
  const noun = others.some((span) => span.project === project) ? 'other release' : 'other package'
  return others.length === 0 ? title : `${title} and ${count(others.length, noun)}`
}

/** The release, for a draft of exactly one. Conventions that head a section with its version need it. */
export function soleRelease({ draft, spans }: NotesDocument): VersionSpan | undefined {
  return draft.scope.length === 1 && draft.scope[0]?.type === 'release' ? spans[0] : undefined
}
