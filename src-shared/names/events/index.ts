import { added } from './added'
import { changed } from './changed'
import { defaultChanged } from './default-changed'
import { demoted } from './demoted'
import { dependency } from './dependency'
import { deprecated } from './deprecated'
import type { EventRule } from './event-rule'
import { gateOnTheSide } from './gate-on-the-side'
import { halfRenamed } from './half-renamed'
import { listedAsNew } from './listed-as-new'
import { offered } from './offered'
import { onPaper } from './on-paper'
import { promoted } from './promoted'
import { removed } from './removed'
import { renamed } from './renamed'
import { replaced } from './replaced'
import { unserved } from './unserved'
import { usedAsLabel } from './used-as-label'
import { visibility } from './visibility'

/** The first that answers says what a mention does. A name that none answers for is only mentioned. */
export const EVENT_RULES: readonly EventRule[] = [
  renamed,
  dependency,
  removed,
  unserved,
  visibility,
  halfRenamed,
  demoted,
  promoted,
  deprecated,
  replaced,
  onPaper,
  added,
  gateOnTheSide,
  defaultChanged,
  listedAsNew,
  offered,
  usedAsLabel,
  changed,
]
