import { inlineText } from '../../markup/plain-text'
import { boilerplate } from './convention'

/** Paragraphs that say only that there is nothing here, or where to look. */
const SIGNPOSTS = [
  /^(?:nothing has changed|none|n\/a|no (?:\w+ )?changes(?: since \S+| in this release)?)\W*$/i, // Nothing has changed.
  /^(?:note: )?version bump only\b/i, // Note: Version bump only for package relay
  /^this release contains changes that address the following/i, // …vulnerabilities:
  /^(?:please )?(?:see|refer to) [^.]{0,80}(?:\.\d[^.]{0,40}){0,4}\.?$/i, // See the upgrade guide for details.
  /^documentation(?: & examples)?$/i,
]
const MAX_LENGTH = 400

export const signpost = boilerplate('signpost', (block, walker) => {
  if (block.type !== 'paragraph' || block.text.length > MAX_LENGTH || walker.isInProse) return false
  const text = inlineText(block.text)
  return SIGNPOSTS.some((pattern) => pattern.test(text))
})
