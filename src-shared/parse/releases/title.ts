import { inlineText } from '../../markup/plain-text'
import { type Block, isItem, leadOf } from '../blocks/block'
import type { ReleaseText } from './split-releases'

/** `Changelog`, `Relay release notes`, `Revision history for Relay`, `NEWS`. */
const CHANGELOG_TITLE =
  /^\W*(?:[\w.@/-]+ +){0,3}(?:change ?log|release notes|(?:release |revision |version )?history|news)(?: (?:for|of)(?: \S+){1,4})?\W*$/i
const MAX_TITLE_LENGTH = 120

export function isChangelogTitle(markdown: string): boolean {
  return markdown.length <= MAX_TITLE_LENGTH && CHANGELOG_TITLE.test(inlineText(markdown))
}

/**
 * A generator that writes on top of a changelog leaves the old title and introduction between two releases.
 * Makes the function that says where, at the end of a release, they start. Without any, that is the release's end.
 */
export function oldTitleFinder(preamble: readonly Block[]): (release: ReleaseText) => number {
  const introduction = new Set(preamble.filter((block) => block.type !== 'markup').map(leadOf))
  const [title] = introduction
  const isRepeat = (block: Block): boolean => block.type === 'markup' || introduction.has(leadOf(block))

  return ({ block: heading, body }) => {
    const start = body.findLastIndex(
      (block) =>
        block.type === 'heading' &&
        block.level <= heading.level &&
        (block.text === title || isChangelogTitle(block.text)),
    )
    // A "Changelog" heading that opens a release, or has notes below it, is a section of that release.
    const isTitle =
      start >= 0 &&
      (leadOf(body[start]!) === title || body.slice(0, start).some(isItem)) &&
      body.slice(start).every((block) => !isItem(block) || isRepeat(block))
    const above = body.slice(0, isTitle ? start : undefined)
    return above.findLastIndex((block) => isItem(block) || !isRepeat(block)) + 1
  }
}
