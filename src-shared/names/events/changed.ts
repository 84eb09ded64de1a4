import { type Mention, OWNS_NEXT } from '../grammar/mentions'
import { subjectOf } from '../grammar/roles'
import type { EventRule, MentionedName } from './event-rule'

/** `, which reads `, ` so that it can call `: a clause that explains the news and has a subject of its own. */
const EXPLAINS = /\b(?:which|it|about|after|will|rather|returns)\b[^;:]*$/
/** `now returns a `, `to convert `: what the changed thing works on. */
const WORKED_ON = /\b(?:now|to) (?!the |an? |§)[a-z]+ (?:the |an? )?$/
/** `a file that sets `. */
const USED_BY_ANOTHER = /\bthat (?!cause)\w+s (?:the |an? )?$/

/** A symbol may be anyone's, so one that only serves the news has not changed. */
function isBackground({ before }: Mention, { type, isTopic }: MentionedName): boolean {
  if (type !== 'symbol') return false
  return USED_BY_ANOTHER.test(before) || (!isTopic && (EXPLAINS.test(before) || WORKED_ON.test(before)))
}

/** ` method no longer `. */
const HAS_NEWS = /^[^;§]{0,60} (?:now|no longer) /
/** ` are now`, ` no longer`: in "flags such as `--quiet` are now checked", the example has changed too. */
const IS_SUBJECT_OF_NEWS = /^,? (?:(?:is|are|can) )?(?:now|no longer) /
/** `this also affects `, `this could cause `. */
const AFFECTS = /\b(?:affect(?:s|ed)?|appl(?:y|ies) to|(?:could|would) cause|caused|when) (?:the |both )?$/

/** The later sentences of a note explain it. In a fix, they tell of the settings and calls that showed the fault. */
function isAffected({ before, after, kind, candidates }: Mention, { type, place }: MentionedName): boolean {
  const showedFault = kind === 'fix' && (type !== 'symbol' || candidates[place]!.called)
  return showedFault || HAS_NEWS.test(after) || AFFECTS.test(before)
}

/** `now accepts`, `no longer fails`, `has been fixed`. */
const isSaidToChange = subjectOf(
  /(?:\S+ ){0,2}(?:now|no longer)\b|.* (?:now|any ?more)$|(?:is|are|was|were) (?:also )?(?:fixed|changed|updated|improved|extended|moved|replaced|modified|rewritten|made)|(?:has|have) been \w+ed\b|(?:also )?gain(?:s|ed)?\b/,
)

/** A note reports a change, so the names that it does not set aside have changed: "Faster start-up with `--cache`". */
export const changed: EventRule = (mention, subject) => {
  if (isSaidToChange(mention)) return { event: 'changed' }
  if (OWNS_NEXT.test(mention.after)) return null
  if (mention.isAside) return IS_SUBJECT_OF_NEWS.test(mention.after) ? { event: 'changed' } : null
  const holds = mention.isNews ? !isBackground(mention, subject) : isAffected(mention, subject)
  return holds ? { event: 'changed' } : null
}
