/** `Urgent Upgrade Notes`, `⚠ BREAKING CHANGES`, `Backwards incompatible`, `Before upgrading`. */
const SECTION =
  /actions? required|urgent upgrade|before (?:you )?upgrad|(?<!non[- ]?|no )breaking|incompatib|破坏性|不兼容|破壊的/i
/** `ACTION REQUIRED`, `[action-required]`, `action is required`, with the words before it that may deny it. */
const WORDING =
  /\b(no(?:t|r)? (?:[\w-]+ ){0,3}|without (?:[\w-]+ ){0,2}|any )?actions?[ _-](?:is |are )?required/gi
/** `BREAKING CHANGE`, `[breaking]`, `Breaking:`, `(SEMVER-MAJOR)`, `[BC break]`, `feat(api)!:`. */
const BREAKING_MARK =
  /(?<!NON-|NO )\bBREAKING\b|[[(][Bb]reaking(?: [Cc]hanges?)?[\])]|(?:^|[.:] )[Bb]reaking(?: [Cc]hanges?)?(?:[:!]| -)|^(?:[\w./-]+: )?[Bb]reaking change|^BACKWARDS?[- ]INCOMPATIBLE|\(SEMVER-MAJOR\)|^\W?BC[ -](?:[Bb]reak|BREAK)|^\w+(?:\([^()]*\))?!:/
/** The word set off as a badge, with no colon: `**Breaking**`, `_Backwards incompatible_`, `[Breaking API change]`. */
const BADGE =
  /(?<!\b(?:non|not|no|not an?)[- ]|[\w*_`])[*_`[(]{1,3}(?:\p{Extended_Pictographic}\uFE0F? ?)?(?:(?:potentially|possibly) )?(?:breaking|(?:backwards?[- ])?incompatible)(?: (?:API )?changes?)?[.:!]?[*_`\])]/giu
/** What stands before a badge that opens a note or a sentence: nothing, `spool: `, or a picture. */
const BEFORE_BADGE = /(?:^|[^\w\s`]|:\w+:)\s*$/
/** `💥 Rename the key`, `⚠️ Breaking Rename the key`, `This is a breaking change.` */
const OTHER_MARK =
  /^(?:💥|:boom:)|^(?:\W{1,4}|:\w+: )?Breaking(?: [Cc]hange)?(?: [–—A-Z]|\.)|(?:^|[.(] ?)This is an? (?:breaking|backwards?[- ]incompatible) change/u
/** Most notes have none of these parts of words, and need no closer look. */
const MAY_ASK = /equired|EQUIRED|reak|REAK|SEMVER|ncompatible|NCOMPATIBLE|!:|💥|:boom:/

export function sectionRequiresAction(name: string): boolean {
  // Changesets' heading, unlike a project's "Major changes", stands for a new major version.
  return SECTION.test(name) || name === 'Major Changes'
}

export function noteRequiresAction(markdown: string, text: string): boolean {
  if (!MAY_ASK.test(text)) return false
  if (BREAKING_MARK.test(text) || OTHER_MARK.test(text) || hasBadge(markdown)) return true
  return [...text.matchAll(WORDING)].some(([, denial]) => !denial)
}

/** In the middle of a sentence the word is only stressed: "stop **breaking** long lines". */
function hasBadge(markdown: string): boolean {
  return [...markdown.matchAll(BADGE)].some(
    ({ 0: badge, index }) =>
      BEFORE_BADGE.test(markdown.slice(Math.max(0, index - 20), index)) ||
      markdown.length - index - badge.length <= '**).'.length,
  )
}
