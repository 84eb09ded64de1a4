import type { EventRule } from './event-rule'

/** `bump `, `the minimum version of `, `the gem `. */
const BEFORE_PACKAGE =
  /(?:^|: )(?:bump(?:ed|s)?|upgraded?|(?:un)?pin(?:ned)?|vendor(?:ed)?|bundled?) (?:the |default )?$|\bdeps?(?:\]|\)?:) (?:\w+ )?$|\b(?:(?:minimum|required|newer|old(?:er)?|latest|recent) (?:\w+ )?versions? of|dependenc(?:y|ies)(?: on|:)?|gems?|crates?|(?:vendored|bundled)(?: librar(?:y|ies)| packages?)?) (?:the )?$/
/** ` dependency`, ` to v1.2`, ` >= 3`, ` from the dependencies`. */
const AFTER_PACKAGE =
  /^ (?:(?:\w+ )?(?:depend[ae]nc|prereq)|subdependenc|(?:(?:has been|was) )?(?:updated|upgraded|bumped) (?:to|from) v?\d|version (?:\w+ed )?(?:to|from)|gem\b|deps?\b|crate\b|(?:to |from |version |to version |[<>]=? ?|-> |→ )?v?\d+\.\d+\S*(?! (?:sec|min|by default))|(?:to|from|as) (?:\S+ ){0,3}(?:dependenc|prereq|require|recommends|suggests|imports))/
/** `updated dependencies, including:`, above a list of packages. */
const CAPTION = /^(?:\[\w+\] )?(?:updat|upgrad|bump)\w* (?:\w+ ){0,2}dependencies\b/
/** `the default of `: the number that follows is a value, and no version. */
const SPEAKS_OF_DEFAULT = /\bdefault/

/** Another project's package is not changed by being required, upgraded or done without. */
export const dependency: EventRule = ({ before, after, caption, candidates }, { type, place }) =>
  type === 'symbol' &&
  !candidates[place]!.called &&
  (BEFORE_PACKAGE.test(before) ||
    CAPTION.test(caption) ||
    (AFTER_PACKAGE.test(after) && (after.startsWith(' version ') || !SPEAKS_OF_DEFAULT.test(before))))
    ? { event: 'mentioned' }
    : null
