import { isCalled, type Shape } from './shape'

/** What no word or brand looks like: `pool_size`, `Pool::new`, `maxRetries`, `NullPointerError`; not `GitHub` or `macOS`. */
const ONLY_IN_CODE =
  /[A-Za-z\d]_[A-Za-z\d]|::|->|#|^[a-z]{2,}[A-Z][a-z]|[a-z]\.[A-Z]?[a-z]+[A-Z]|^(?=.{10})(?:[A-Z]+[a-z\d]+){3}/
const isCalledSymbol = isCalled(
  /method|function|class|interface|type|struct|trait|macro|constant|property|attribute/,
)
/** `OpenGL functions`, `MySQL type`: a word with a capital may be the brand that these belong to. */
const CAPITALIZED = /^[A-Z]\w*$/
const OWNED_BY_A_BRAND = /^ (?:\w+ )?(?:method|function|type|constant|propert|attribute)/
/** `deprecate `, `remove deprecated `, `rename `: done to names, and seldom to brands. */
const RETIRED =
  /(?:^|[:\]] )(?:deprecate[sd]?|rename[sd]?|(?:remove[sd]?|drop(?:s|ped)?) (?:the )?deprecated) $/
/** Nothing, `, use §` or ` in favour of §`, as against the ` integration` that a brand would describe. */
const STANDS_ALONE = /^(?:$|[,;]| \(| (?:in favou?r of|to §|from|and|types?|funcs?)\b)/

export const symbol: Shape = {
  type: 'symbol',
  fits: ({ text, quoted, called }, mention) =>
    quoted ||
    called ||
    ONLY_IN_CODE.test(text) ||
    (RETIRED.test(mention.before) && STANDS_ALONE.test(mention.after)) ||
    (isCalledSymbol(mention) && !(CAPITALIZED.test(text) && OWNED_BY_A_BRAND.test(mention.after))),
}
