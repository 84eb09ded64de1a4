import { isCalled, type Shape } from './shape'

/** What no word or brand looks like: `pool_size`, `Pool::new`, `maxRetries`, `NullPointerError`; not `GitHub` or `macOS`. */
const ONLY_IN_CODE =
  /[A-Za-z\d]_[A-Za-z\d]|::|->|#|^[a-z]{2,}[A-Z][a-z]|[a-z]\.[a-z]+[A-Z]|^(?=.{10})(?:[A-Z]+[a-z\d]+){3}/
const isCalledSymbol = isCalled(
  /method|function|class|interface|type|struct|trait|macro|constant|property|attribute/,
)

export const symbol: Shape = {
  type: 'symbol',
  fits: ({ text, quoted, called }, mention) =>
    quoted || called || ONLY_IN_CODE.test(text) || isCalledSymbol(mention),
}
