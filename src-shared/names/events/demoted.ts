import { pattern, STAGE } from '../grammar/phrases'
import type { EventRule } from './event-rule'
import { stagesIn } from './stage'

/** The rest of "moved `FastDrain` back to alpha". */
const BACK_TO_STAGE = pattern('^[^§;]{0,80} (?:back|demoted|downgraded|reverted) to (', STAGE, ')')

export const demoted: EventRule = ({ after }) => {
  const [stage] = stagesIn(BACK_TO_STAGE.exec(after)?.[1] ?? '')
  return stage ? { event: 'changed', stage } : null
}
