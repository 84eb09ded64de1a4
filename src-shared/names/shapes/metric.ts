import { isCalled, type Shape } from './shape'

/** `queue_depth`, `http.server.duration`. */
const JOINED_WORDS = /^[a-z][a-z\d]*(?:[_.:][a-z\d]+)+$/
/** Three words or more, of which the last is a unit: `request_duration_seconds`. */
const ENDS_IN_UNIT = /_.+_(?:total|seconds|milliseconds|microseconds|bytes|ratio)$/
const isCalledMetric = isCalled(/metric|counter|gauge|histogram/)
const SPEAKS_OF_METRICS = /\bmetrics?\b/
/** Metrics carry the name of their program, so they have three words or more. Their labels have fewer. */
const THREE_WORDS = /_.+_/
const isCalledOtherwise = isCalled(/option|setting|parameter|argument|label|function|method|field/)

export const metric: Shape = {
  type: 'metric',
  fits: ({ text, called }, mention) =>
    !called &&
    JOINED_WORDS.test(text) &&
    (isCalledMetric(mention) ||
      (!isCalledOtherwise(mention) &&
        (ENDS_IN_UNIT.test(text) ||
          (THREE_WORDS.test(text) && SPEAKS_OF_METRICS.test(`${mention.heading} ${mention.note}`))))),
}
