import { isCalled, type Shape } from './shape'

/** `spec.replicas`, `job.status.ready`. */
const PATH_IN_MANIFEST = /(?:^|\.)(?:spec|status|metadata)\./i
const isCalledField = isCalled(/field|annotation|label/)

export const field: Shape = {
  type: 'field',
  fits: ({ text, called }, mention) => !called && (PATH_IN_MANIFEST.test(text) || isCalledField(mention)),
}
