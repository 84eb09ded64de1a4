import { describeEffect, type Effect, type EventType } from '@shared/names/name/name'
import type { ReactElement } from 'react'

const TONES: Partial<Record<EventType, string>> = {
  removed: 'bad',
  renamed: 'warning',
  deprecated: 'warning',
  'default-changed': 'warning',
  promoted: 'good',
  added: 'good',
}

export function EffectBadge({ effect }: { readonly effect: Effect }): ReactElement {
  return <span className={`badge wrapping ${TONES[effect.event] ?? ''}`}>{describeEffect(effect)}</span>
}
