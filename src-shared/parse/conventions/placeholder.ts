import { inlineText } from '../../markup/plain-text'
import { leadOf } from '../blocks/block'
import { boilerplate } from './convention'

/** `TBD`, `Your fix goes here (#123)`, `[Short description of the change.]`. */
const PLACEHOLDER =
  /^(?:tb[ad]|todo)\W*$|^todo: (?:fill|write)\b|^(?:add )?your \w+ (?:goes )?here\b|^\[[\w ]*description\b[^\]]*\]$/i
const MAY_HOLD_PLACE = /^[*_]*(?:tb[ad]|todo|(?:add )?your |\\?\[[\w ]{0,20}description)/i

/** What a changelog's template leaves where the next note is to go. */
export const placeholder = boilerplate(
  'signpost',
  (block) =>
    (block.type === 'item' ? block.children.length === 1 : block.type === 'paragraph') &&
    MAY_HOLD_PLACE.test(leadOf(block)) &&
    PLACEHOLDER.test(inlineText(leadOf(block))),
)
