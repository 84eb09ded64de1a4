import type { Signal } from '../evidence/evidence'
import { backport } from './backport'
import { cherryPick } from './cherry-pick'
import { cutShort } from './cut-short'
import { repeat } from './repeat'
import { sameAdvisory } from './same-advisory'
import { sameReference } from './same-reference'

/** The first conclusive evidence stands; without any, the highest score does. */
export const SIGNALS: readonly Signal[] = [
  sameReference,
  sameAdvisory,
  cherryPick,
  backport,
  repeat,
  cutShort,
]
