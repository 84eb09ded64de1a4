import { distinct } from '../../base/collections'
import type { Mention } from '../grammar/mentions'
import { pattern, STAGE } from '../grammar/phrases'
import type { Stage } from '../name/name'

/** A stage that is neither left behind nor still to come: not that of `from alpha` or `until GA`. */
const PRESENT_STAGE = new RegExp(
  pattern('(?<!\\b(?:from|until|before|since|was|were|will [^,;.]{0,40}) )', STAGE),
  'g',
)

export function stagesIn(outline: string): Stage[] {
  return (outline.match(PRESENT_STAGE) ?? []).map((word) =>
    word === 'alpha' || word === 'beta' ? word : 'stable',
  )
}

/** The stage that stands nearest to a gate in its sentence, or else the only one that its note gives. */
export function stageOfGate({ before, after, note }: Mention): Stage | undefined {
  const [ownBefore = '', ownAfter = ''] = [before.split('§').at(-1), after.split('§', 1)[0]]
  const nearest =
    stagesIn(ownBefore).at(-1) ?? stagesIn(ownAfter)[0] ?? stagesIn(before).at(-1) ?? stagesIn(after)[0]
  const [only, another] = distinct(stagesIn(note))
  return nearest ?? (another ? undefined : only)
}
