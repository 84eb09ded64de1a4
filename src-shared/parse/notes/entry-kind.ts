import type { Kind } from '../../model/kind'
import { kindOfWording } from './kinds'

const ADVISORY_ID = String.raw`(?:CVE-\d{4}-\d{4,}|GHSA(?:-\w{4}){3})`
/** `(CVE-2024-12345) Check…`, `spool: CVE-2024-12345: Check…`, `Fix CVE-2024-12345`. */
const OPENS_WITH_ADVISORY = new RegExp(
  String.raw`^(?:\[\w+\] |[\w./()-]{1,40}: )?(?:(?:[Ff]ix(?:e[sd])?|[Aa]ddress(?:e[sd])?|[Rr]esolve[sd]?)(?: for)? )?\W{0,2}${ADVISORY_ID}`,
)
/** `…the length (CVE-2024-12345).`, after which only a name or a rating in brackets may follow. */
const CLOSES_WITH_ADVISORY = new RegExp(
  String.raw`${ADVISORY_ID}(?:, [\w -]{1,30}\))?\W{0,4}(?:[([][^()[\]]{1,60}[)\]]\W{0,2})?$`,
)
/** `Removed the deprecated flag`, `Drop the flag, deprecated since 1.1`, but not `Remove uses of a deprecated call`. */
const REMOVES_DEPRECATED =
  /^(?:\[\w+\] |[\w./()!-]{1,40}: )?(?:remove[sd]?|drop(?:s|ped)?|delete[sd]?) (?!(?:\w+ )?(?:uses?|usages?|calls?|references?|mentions?) )(?:[^.]|\.\S){0,100}?\bdeprecated\b/i
/** `The deprecated flag has been removed`, but not `…and will be removed`. */
const DEPRECATED_IS_REMOVED =
  /^(?:[^.]|\.\S){0,100}?\bdeprecated\b(?:[^.]|\.\S){0,100}? (?:(?:has|have) (?:now )?been|is|are|was|were)(?: now)? removed\b/i

/** `Deprecated flags are now hidden`, where the first word is an adjective. Unlike `Deprecated a flag that is slow`. */
const OPENS_WITH_ADJECTIVE =
  /^(?:Deprecated|Removed|Dropped) (?:(?!(?:the|an?|that|which|whose|who|what|where|when|if|as|because|since|so|but|now|in|for|from|it|they|this|these|we|you)\b)[\w-]+ ){1,9}?(?:(?:are|is) now\b|now (?!that|in\b|\w+ed\b)\w|no longer (?!\w+ed\b|in\b|\w+(?:ary|ant|ful|ble|id|ent)\b)\w)/i

/** Kinds that say too little to keep a note about a vulnerability out of the security notes. */
const YIELDS_TO_SECURITY: ReadonlySet<Kind | null> = new Set([
  null,
  'change',
  'feature',
  'fix',
  'maintenance',
])
const YIELDS_TO_REMOVAL: ReadonlySet<Kind | null> = new Set([null, 'change', 'deprecation', 'maintenance'])

/** A note's kind: that of its headings, else of its tag, else of its first verb, unless its words say something graver. */
export function readKind(text: string, sectionKind: Kind | null, tagKind: Kind | null, prose: boolean): Kind {
  // "Changed" says so little that a tag outranks it.
  const filed = sectionKind === 'change' ? (tagKind ?? sectionKind) : (sectionKind ?? tagKind)
  if (YIELDS_TO_SECURITY.has(filed) && isAboutAdvisory(text)) return 'security'
  if (prose) return filed ?? 'other'
  if (YIELDS_TO_REMOVAL.has(filed) && tagKind !== 'maintenance' && removesDeprecated(text)) return 'removal'
  if (filed !== null && filed !== 'deprecation') return filed
  const worded = OPENS_WITH_ADJECTIVE.test(text) ? null : kindOfWording(text)
  // Deprecations and removals often share a heading.
  return filed && worded !== 'removal' ? filed : (worded ?? 'other')
}

function isAboutAdvisory(text: string): boolean {
  if (!text.includes('CVE-') && !text.includes('GHSA-')) return false
  return OPENS_WITH_ADVISORY.test(text) || CLOSES_WITH_ADVISORY.test(text)
}

function removesDeprecated(text: string): boolean {
  return text.includes('eprecated') && (REMOVES_DEPRECATED.test(text) || DEPRECATED_IS_REMOVED.test(text))
}
