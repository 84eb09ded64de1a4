import { isCalled, type Shape } from './shape'

/** `HTTP_PROXY`, `GOMAXPROCS`. */
const UPPER_CASE = /^[A-Z][A-Z\d_]+$/
const isCalledVariable = isCalled(/(?:env|environment)[- ]?(?:var|variable)|env/)
/** A constant is spelled in the same way, so the sentence must speak of the environment. */
const SPEAKS_OF_ENVIRONMENT = /\benv(?:ironment|var)?s?\b/

export const variable: Shape = {
  type: 'variable',
  fits: ({ text, called, value }, mention) =>
    !called &&
    (isCalledVariable(mention) ||
      (UPPER_CASE.test(text) &&
        (value !== undefined || SPEAKS_OF_ENVIRONMENT.test(mention.before + mention.after)))),
}
