import type { Shape } from './shape'

/** `batch/v1`, `storage.example.io/v1beta1`, `v2alpha1`. */
const API_VERSION = /^(?:[a-z][a-z\d.-]*\/v\d+(?:(?:alpha|beta)\d+)?|v\d+(?:alpha|beta)\d+)$/

export const api: Shape = { type: 'api', fits: ({ text }) => API_VERSION.test(text) }
