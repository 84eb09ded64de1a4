import { added } from './added'
import { changed } from './changed'
import { defaultChanged } from './default-changed'
import { demoted } from './demoted'
import { dependency } from './dependency'
import { deprecated } from './deprecated'
import type { EventRule } from './event-rule'
import { gateOnTheSide } from './gate-on-the-side'
import { listedAsNew } from './listed-as-new'
import { offered } from './offered'
import { onPaper } from './on-paper'
import { promoted } from './promoted'
import { removed } from './removed'
import { renamed } from './renamed'
import { usedAsLabel } from './used-as-label'

/** The first that answers says what a mention does. A name that none answers for is only mentioned. */
export const EVENT_RULES: readonly EventRule[] = [
  renamed,
  dependency,
  removed,
  demoted,
  promoted,
  deprecated,
  onPaper,
  added,
  gateOnTheSide,
  defaultChanged,
  listedAsNew,
  offered,
  usedAsLabel,
  changed,
]
