import { leadOf } from '../blocks/block'
import { kindOfWording } from '../notes/kinds'
import { boilerplate } from './convention'

/** `12 new commits merged`, `2 bugs fixed 🐛`. */
const TALLY =
  /^\d+ (?:new )?(?:commits?|bugs?|features?|breaking changes?|contributors?)(?: \w+)?(?: :\w+:|\W*)$/i
/** `Kubernetes version support`, `Supported versions`. */
const SUPPORT_SECTION = /version support$|supported versions$/i

const VERSION = /\d\.\d/

/** Figures about a release that announce no change: tallies, and the versions that it runs with. */
export const statistics = boilerplate('statistics', (block, { section }) => {
  // With a list nested in it, "2 bug fixes:" is the name of that list.
  if (block.type === 'item' && block.children.length === 1 && TALLY.test(leadOf(block))) return true
  return SUPPORT_SECTION.test(section.name) && VERSION.test(leadOf(block)) && !kindOfWording(leadOf(block))
})
