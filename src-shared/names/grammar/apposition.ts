import type { NameType } from '../name/name'
import type { Mention } from './mentions'
import { CLAUSE_START, IS, MODIFIERS, pattern } from './phrases'

/** What notes call several names of a type. */
const PLURALS: Partial<Record<NameType, RegExp>> = { flag: /flags|options/, metric: /metrics/ }
/** ` of the query server `, ` to set up logging, `: what is said of them before they are named. */
const DESCRIPTION =
  / (?:of|for|from|to|in) [^§;:]{1,80}(?<!\b(?:of|for|from|to|in|on|with|by|use|using|when|if|and|or|the|as)) $/

/** ` along with the old driver `: what may stand between a verb and the list that was announced before it. */
const LEADS_TO_LIST = /(?: (?:along|together) with [^§;:]{1,40})? $/

/**
 * Makes the test of whether a mention names, after a description of them, the things that a verb acts on: "removed the
 * flags of the query server `--a` and `--b`", "these flags were removed `--a` `--b`". It takes a list of the very type
 * that the note speaks of.
 */
export function namesObjectOf(verbs: RegExp): (mention: Mention, type: NameType) => boolean {
  const governed = new Map(
    Object.entries(PLURALS).map(([type, plural]) => [
      type,
      [
        pattern(CLAUSE_START, verbs, ' ', MODIFIERS, plural, DESCRIPTION),
        pattern(plural, ' (?=are|were|have)', IS, verbs, LEADS_TO_LIST),
      ],
    ]),
  )
  return ({ before, candidates, isAside }, type) =>
    candidates.length > 1 && !isAside && (governed.get(type) ?? []).some((each) => each.test(before))
}
