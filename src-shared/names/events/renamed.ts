import { type Mention, objectOf, RENAMES, subjectOf } from '../grammar/mentions'
import { IS, MODIFIERS, pattern } from '../grammar/phrases'
import type { PossibleName } from '../grammar/possible-names'
import type { NameType } from '../name/name'
import type { EventRule } from './event-rule'

const isRenamed = objectOf(/rename[sd]?|renaming(?: of)?/)
/** The rest of "renamed `a` to `b`", or of "the `a` option of `open()` is renamed to `b`", up to the new name. */
const TO_NEW_NAME = pattern(
  '^(?: \\w+ (?:of|in|for|to|on) §)?[^§,;]{0,80} (?:to|as|into|renamed|called|named) ',
  MODIFIERS,
  '§',
)
const isSaidRenamed = subjectOf(IS, /renamed|now (?:called|named)/)
/** "Renamed the option from `a` to `b`". */
const RENAMED_FROM = /\b(?:renam\w+|name)\b[^,;]* from $/
const SPEAKS_OF_RENAMING = /\brenam/
/** "`a()` is now `b()`". */
const IS_NOW_NEXT = /^ (?:is|are) now §(?:$|[,;]| \(| and )/

const isReplaced = objectOf(/replaced?/)
const isSaidReplaced = subjectOf(IS, /replaced/)
/** The rest of "replaced `--a` with `--b`". */
const REPLACED_BY_NEXT = pattern('^(?: [a-z]+){0,5} (?:with|by) ', MODIFIERS, '§')

/** The new names, if a mention's names are old ones. */
function newNamesOf(mention: Mention, type: NameType): readonly PossibleName[] {
  const { before, after, note, later } = mention
  const [next = []] = later
  if (RENAMES.test(after)) return SPEAKS_OF_RENAMING.test(note) ? next : []
  if (before === '' && IS_NOW_NEXT.test(after))
    return next.filter(({ called }) => called || SPEAKS_OF_RENAMING.test(note))
  // Code that is replaced may be anyone's, but a setting that is replaced goes by another name.
  if (type !== 'symbol' && REPLACED_BY_NEXT.test(after) && (isReplaced(mention) || isSaidReplaced(mention)))
    return next
  if (!isSaidRenamed(mention) && !isRenamed(mention) && !RENAMED_FROM.test(before)) return []
  const [upToNew = ''] = TO_NEW_NAME.exec(after) ?? []
  return later[upToNew.split('§').length - 2] ?? []
}

/** Gives the old name its event. The reader gives the new name the other half. */
export const renamed: EventRule = (mention, { type, place }) => {
  const { candidates } = mention
  const newNames = newNamesOf(mention, type)
  // In "`a` to `b`, `c` to `d`", `b` and `c` look like one list.
  const isPaired = candidates.length === 1 || candidates.length === newNames.length
  const renamedTo = isPaired ? newNames[place]?.text : undefined
  return renamedTo && renamedTo !== candidates[place]?.text ? { event: 'renamed', renamedTo } : null
}
