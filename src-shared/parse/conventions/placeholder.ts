import { inlineText } from '../../markup/plain-text'
import { leadOf } from '../blocks/block'
import { boilerplate } from './convention'

/** `TBD`, `TODO (#XXX)`, `TODO (or delete this)`, `Your fix goes here (#123)`, `[Short description of the change.]`. */
const PLACEHOLDER =
  /^(?:tb[ad]|todo)\W*(?:#[xn]+\W*|(?<=\()[a-z ]*\))?$|^(?:unreleased changes\. )?release notes have not (?:yet )?been written\W*$|^todo: (?:fill|write)\b|^please add (?:\w+ ){0,2}here\W*$|^(?:add )?your \w+ (?:goes )?here\b|^\[[\w ]*description\b[^\]]*\]$/i
/** The tag of a kind, with no words after it yet: `[BUGFIX]`. */
const BARE_TAG = /^\[[A-Z]{3,15}\]\s*$/
const MAY_HOLD_PLACE =
  /^[*_]*(?:tb[ad]|todo|unreleased|release notes|please add|(?:add )?your |\\?\[[\w ]{0,20}description)/i

/** What a changelog's template leaves where the next note is to go. */
export const placeholder = boilerplate(
  'placeholder',
  (block) =>
    (block.type === 'item' ? block.children.length === 1 : block.type === 'paragraph') &&
    (BARE_TAG.test(leadOf(block)) ||
      (MAY_HOLD_PLACE.test(leadOf(block)) && PLACEHOLDER.test(inlineText(leadOf(block))))),
)
