import type { Kind } from '../../model/kind'
import type { Block } from '../blocks/block'
import { kindOfSection } from './kinds'
import type { Mark } from './marks'

/** `Bugfix #12: `. After a verb, as in `Fix #12: Crash on exit`, the words may be those of the fault, and need it. */
const TICKET_TAG = /^(Bugfix|Enhancement|Change|Feature|Security) #(\d{1,9}): +(?=\S)/

export interface Tagged {
  readonly blocks: readonly Block[]
  readonly kind: Kind | null
  readonly credit: Mark
}

/** Cuts the kind and number with which a generator opens a note, if it has them. */
export function takeTicketTag(blocks: readonly Block[]): Tagged | null {
  const lead = blocks[0]
  const match = lead?.type === 'paragraph' ? TICKET_TAG.exec(lead.text) : null
  if (!match || lead?.type !== 'paragraph') return null
  const [tag, name = '', id = ''] = match
  return {
    blocks: blocks.with(0, { ...lead, text: lead.text.slice(tag.length) }),
    kind: kindOfSection(name),
    credit: { type: 'number', id, url: null, form: 'bare', start: 0, end: 0 },
  }
}
