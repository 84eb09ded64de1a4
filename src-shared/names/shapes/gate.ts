import { pattern, STAGE } from '../grammar/phrases'
import { isCalled, type Shape } from './shape'

/** `SidecarContainers`, `CSIMigration`. */
const PASCAL_CASE = /^[A-Z][A-Za-z\d]*[a-z][A-Za-z\d]*$/
/** `RELAY_FAST_DRAIN`: a gate that is set in the environment is a variable. */
const UPPER_CASE = /^[A-Z\d]+_[A-Z\d_]+$/
const isCalledGate = isCalled(/feature[- ]?(?:gate|flag|toggle)|gate/)
const isCalledFeature = isCalled(/feature/)
/** ` to beta`, ` is now GA`, ` has graduated to stable`. */
const REACHES_STAGE = pattern(
  '^ (?:(?:is|are|has|have|been|now|to|graduate[sd]|promoted|move[sd]|in|from|alpha|beta) ){1,6}',
  STAGE,
)

export const gate: Shape = {
  type: 'gate',
  fits: ({ text, called, value }, mention) =>
    !called &&
    ((isCalledGate(mention) && !UPPER_CASE.test(text)) ||
      (PASCAL_CASE.test(text) &&
        (value === 'true' ||
          value === 'false' ||
          isCalledFeature(mention) ||
          REACHES_STAGE.test(mention.after)))),
}
