import { ownsToBreaking } from '../grammar/breaking'
import { type Mention, RENAMES } from '../grammar/mentions'
import { IS, MODIFIERS, NOUNS, pattern } from '../grammar/phrases'
import type { PossibleName } from '../grammar/possible-names'
import { objectOf, subjectOf } from '../grammar/roles'
import { areAlike } from '../name/likeness'
import type { NameType } from '../name/name'
import type { EventRule } from './event-rule'
import { isRenamed, isSaidRenamed } from './renaming'

/** "Renamed the option from `a` to `b`", and the `c` of "renamed `a` to `b`, `c` to `d`". */
const RENAMED_FROM = /\b(?:renam\w+[^;]*|name\b[^,;]*) from $|\brenam.*§; $/
/** The rest of "renamed `a` to `b`", or of "the `a` option of `open()` is renamed to `b`", up to the new name. */
const TO_NEW_NAME = pattern(
  '^(?:[^;]{0,120}? renamed (?:to|as)|(?: \\w+ (?:of|in|for|to|on) §)?[^§,;]{0,80} (?:to|as|into|renamed|called|named|spelled)) ',
  MODIFIERS,
  '§',
)
const SPEAKS_OF_RENAMING = /\brenam|\bname change/

const isReplaced = objectOf(/replaced?/)
const isSaidReplaced = subjectOf(IS, /replaced/)
/** The rest of "replaced `--a` with `--b`". */
const REPLACED_BY_NEXT = pattern('^(?: [a-z]+){0,5} (?:with|by) ', MODIFIERS, '§')

/** ` is now §`, ` flag has become §`. */
const IS_NOW_NEXT = pattern(
  '^',
  NOUNS,
  ' (?:(?:is|are) now|(?:must|should) now be(?: accessed as)?|becomes?|became|has become|now lives (?:at|in)) §(?:$|[,;]| (?:\\(|and|to|for|in|instead|because|since) ?)',
)
/** Under `Deprecated` or `Removed`, an arrow leads to a successor. */
const RETIRES = /(?:^|[:\]] )(?:deprecat|remov)|\b(?:are|were|been) removed/
/** `remove the old flags:`, above items that each give a successor. */
const LISTS_THE_OLD = /^(?:deprecat|remov)[^.§]*:\./
const isSaidRemovedOrDeprecated = subjectOf(IS, /removed|deprecated/)
const isMoved = objectOf(/change[sd]?|move[sd]?/)
const isSaidMoved = subjectOf(IS, /changed|moved/)
const MOVED_FROM = /\b(?:changed|moved|migrated) from $|\b(?:path|prefix|location of [^,;]*) from $/
/** The rest of "moved `a` to `b`", or of "the `--a` flag on `relay push` has been moved to `--b`". */
const MOVED_TO_NEXT = pattern('^', NOUNS, '(?:[^§;]{0,60} (?:changed|moved))? (?:to|into) §(?! by default)')

/** The new names, where the note says that these are renamed. */
function statedNames(mention: Mention, type: NameType): readonly PossibleName[] | undefined {
  const { before, after, note, heading, later } = mention
  const isStated = SPEAKS_OF_RENAMING.test(`${heading} ${note}`)
  if (isStated && (RENAMES.test(after) || after.startsWith(' > §') || IS_NOW_NEXT.test(after)))
    return later[0]
  // Code that is replaced may be anyone's, but a setting that is replaced goes by another name.
  if (type !== 'symbol' && type !== 'api' && isReplacedByNext(mention) && !isRemovedOrDeprecated(mention))
    return later[0]
  if (!isSaidRenamed(mention) && !isRenamed(mention) && !RENAMED_FROM.test(before)) return undefined
  const [upToNew = ''] = TO_NEW_NAME.exec(after) ?? []
  return later[upToNew.split('§').length - 2]
}

/** "`a` was removed and replaced by `b`" is a removal, whatever takes its place. */
function isRemovedOrDeprecated(mention: Mention): boolean {
  return (
    RETIRES.test(mention.caption) || LISTS_THE_OLD.test(mention.note) || isSaidRemovedOrDeprecated(mention)
  )
}

function isReplacedByNext(mention: Mention): boolean {
  return REPLACED_BY_NEXT.test(mention.after) && (isReplaced(mention) || isSaidReplaced(mention))
}

/** "`a` is now `b`" may give a value or a type as well as a new name, so the two must also be spelled alike. */
function becomesNext(mention: Mention): boolean {
  const { before, after, caption } = mention
  return (
    (RENAMES.test(after) && !RETIRES.test(caption)) ||
    IS_NOW_NEXT.test(after) ||
    ((isSaidReplaced(mention) || ownsToBreaking(mention)) &&
      isReplacedByNext(mention) &&
      !isRemovedOrDeprecated(mention)) ||
    (MOVED_TO_NEXT.test(after) && (isMoved(mention) || isSaidMoved(mention) || MOVED_FROM.test(before)))
  )
}

/** Gives the old name its event. The reader gives the new name the other half. */
export const renamed: EventRule = (mention, { type, place }) => {
  const { candidates, later, kind, note } = mention
  // The documentation may swap one name for another that was there all along.
  if (kind === 'documentation' && !SPEAKS_OF_RENAMING.test(note)) return null
  const { text, called } = candidates[place]!
  const stated = statedNames(mention, type)
  const newNames = stated ?? (type !== 'api' && becomesNext(mention) ? later[0] : undefined) ?? []
  const next = candidates.length === 1 || candidates.length === newNames.length ? newNames[place] : undefined
  if (!next || next.text === text) return null
  return stated || (called && next.called) || areAlike(text, next.text)
    ? { event: 'renamed', renamedTo: next.text }
    : null
}
