import { added } from './added'
import { changed } from './changed'
import { defaultChanged } from './default-changed'
import { demoted } from './demoted'
import { deprecated } from './deprecated'
import type { EventRule } from './event-rule'
import { gateOnTheSide } from './gate-on-the-side'
import { promoted } from './promoted'
import { removed } from './removed'
import { renamed } from './renamed'

/** The first that answers says what a mention does. A name that none answers for is only mentioned. */
export const EVENT_RULES: readonly EventRule[] = [
  renamed,
  removed,
  demoted,
  promoted,
  deprecated,
  added,
  gateOnTheSide,
  defaultChanged,
  changed,
]
