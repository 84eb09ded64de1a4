/** `Urgent Upgrade Notes`, `⚠ BREAKING CHANGES`, `Backwards incompatible`, `Before upgrading`. */
const SECTION =
  /actions? required|urgent upgrade|before (?:you )?upgrad|(?<!non[- ]?|no )breaking|incompatib|^major changes$|破坏性|不兼容|破壊的/i
/** `ACTION REQUIRED`, `[action-required]`, `action is required`, with the words before it that may deny it. */
const WORDING =
  /\b(no(?:t|r)? (?:[\w-]+ ){0,3}|without (?:[\w-]+ ){0,2}|any )?actions?[ _-](?:is |are )?required/gi
/** `BREAKING CHANGE`, `[breaking]`, `Breaking:`, `(SEMVER-MAJOR)`, `feat(api)!:`. */
const BREAKING_MARK =
  /(?<!NON-|NO )\bBREAKING\b|[[(][Bb]reaking(?: [Cc]hanges?)?[\])]|(?:^|[.:] )[Bb]reaking(?: [Cc]hanges?)?(?:[:!]| -)|^(?:[\w./-]+: )?[Bb]reaking change|^BACKWARDS?[- ]INCOMPATIBLE|\(SEMVER-MAJOR\)|^\w+(?:\([^()]*\))?!:/
/** Most notes have none of these words, and need no closer look. */
const MAY_ASK = /required|breaking|semver|incompatible|!:/i

export function sectionRequiresAction(name: string): boolean {
  return SECTION.test(name)
}

export function textRequiresAction(text: string): boolean {
  if (!MAY_ASK.test(text)) return false
  return BREAKING_MARK.test(text) || [...text.matchAll(WORDING)].some(([, denial]) => !denial)
}
