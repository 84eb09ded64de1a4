import { type Block, leadOf } from '../blocks/block'
import { boilerplate } from './convention'

/** A link within the page, or to a version on another: `[Fixes](#fixes)`, `[v1.2.0](CHANGELOG-1.2.md#v120)`. */
const CONTENTS_LINK = /^(?:\[.*\]\(#[^\s()]*\)|\[(?:v?\d[\w.-]*|[Uu]nreleased)\]\([^\s()]*\))$/

/** Nothing but a link to another changelog: `[v0.9 and earlier](https://example.com/v0.9/CHANGELOG.md)`. */
const ARCHIVE_LINK = /^\[[^[\]]*\d[^[\]]*\b(?:earlier|older|before|prior)\]\([^\s()]*\)$/i
/** Nothing but the address of a page of changes: `https://example.com/changelog/`. */
const CHANGELOG_ADDRESS = /^<?https?:\S+\/(?:change-?log|changes|history|news|releases)(?:\.\w+|\/)?>?$/i
/** No such link is longer, and it bounds the pattern's work. */
const MAX_LINK_LENGTH = 300

function isContents(block: Block): boolean {
  if (block.type !== 'item') return block.type === 'code' && /^```\n\s*- \[.*\]\(#/.test(block.text)
  const lead = leadOf(block)
  if (lead.length <= MAX_LINK_LENGTH && CHANGELOG_ADDRESS.test(lead)) return true
  return (
    lead.startsWith('[') &&
    lead.indexOf('](') === lead.lastIndexOf('](') &&
    (CONTENTS_LINK.test(lead) || (lead.length <= MAX_LINK_LENGTH && ARCHIVE_LINK.test(lead)))
  )
}

export const contents = boilerplate('contents', isContents)
