import type { Command } from 'commander'

/** Each loads only when it is called, or when the help lists them all. */
export const SUBCOMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['scan', () => import('./scan')],
  ['compare', () => import('./compare')],
  ['export', () => import('./export')],
  ['check', () => import('./check')],
  ['names', () => import('./names')],
  ['coverage', () => import('./coverage')],
  ['backports', () => import('./backports')],
])
