import type { Kind } from '../../model/kind'
import { kindOfSection } from './kinds'

/** What the first words of a note say about it. They stay in its text. */
export interface Prefix {
  readonly kind: Kind | null
  readonly scope: string | null
}

/** `[BUGFIX] `, `[FEATURE] Storage: `. */
const TAG = /^\[([A-Za-z /-]{3,20})\]:? (?:([\w./-]{2,30}): )?/
/** `【修复】`, `[新機能]`. */
const UNSPACED_TAG = /^[【[]([\u3040-\u9fff]{2,6})[】\]]/
/** `fix: `, `feat(router)!: `, `Feat(Core) `. */
const COMMIT_TYPE =
  /^(feat|feature|(?:bug)?fix|docs?|chore|refactor|perf|tests?|build|ci|style|revert|deps|security|added|changed|fixed|removed|deprecated)(?:\(([^()]{1,40})\)!?:? |!?[:：])/i
/** `**router:** `, `**router**: `, `*(router)* `, `` `service/queue`: ``, `resource/queue: `. */
const SCOPE =
  /^(?:\*\*([^*:]{1,40})(?::\*\*|\*\*:)|[*_]\(([^()]{1,40})\)[*_]|`([\w./-]{1,40})`:|([A-Za-z][\w./-]{1,40}):)\s/
/** The `**(SEMVER-MINOR)** ` that may come first. */
const SEMVER_MARK = /^\*\*\(SEMVER-\w+\)\*\* /
/** Words that open a note as a scope does. */
const NOT_A_SCOPE =
  /^(?:notes?|warning|important|breaking.*|.*incompatible|action.required|new .*|experimental|alpha|beta|todo)$/i

export function readPrefix(markdown: string, text: string): Prefix {
  const typed = TAG.exec(text) ?? COMMIT_TYPE.exec(text) ?? UNSPACED_TAG.exec(text)
  if (typed) return { kind: kindOfSection(typed[1] ?? ''), scope: typed[2] ?? null }
  const match = SCOPE.exec(markdown.replace(SEMVER_MARK, ''))
  // "Cleanup: " and "bug: " give a kind, whereas "**build:** " is a component.
  const kind = match?.[4] && !match[4].includes('/') ? kindOfSection(match[4]) : null
  if (kind && kind !== 'api') return { kind, scope: null }
  const scope = match?.[1] ?? match?.[2] ?? match?.[3] ?? match?.[4]
  return { kind: null, scope: scope && !NOT_A_SCOPE.test(scope) ? scope : null }
}
