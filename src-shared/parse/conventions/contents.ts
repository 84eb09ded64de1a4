import { type Block, leadOf } from '../block'
import { boilerplate } from './convention'

/** A link within the page, or to a version on another: `[Fixes](#fixes)`, `[v1.2.0](CHANGELOG-1.2.md#v120)`. */
const CONTENTS_LINK = /^(?:\[.*\]\(#[^\s()]*\)|\[v?\d[\w.-]*\]\([^\s()]*\))$/

function isContents(block: Block): boolean {
  if (block.type !== 'item') return block.type === 'code' && /^```\n\s*- \[.*\]\(#/.test(block.text)
  const lead = leadOf(block)
  return lead.startsWith('[') && lead.indexOf('](') === lead.lastIndexOf('](') && CONTENTS_LINK.test(lead)
}

export const contents = boilerplate('contents', isContents)
