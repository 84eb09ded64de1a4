import type { Shape } from './shape'

/** `--dry-run`, `-v`. */
const FLAG = /^--?[A-Za-z]/

export const flag: Shape = { type: 'flag', fits: ({ text }) => FLAG.test(text) }
