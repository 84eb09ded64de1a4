import { inlineText, plainText } from '../../markup/plain-text'
import { type Block, blocksUnder, type Heading, isItem, leadOf, toMarkdown } from '../blocks/block'
import { sectionAbove } from '../notes/section'
import type { Convention } from './convention'

/** `CVE-2024-12345: Title`. */
const ADVISORY_HEADING = /^\W{0,3}(CVE-\d{4}-\d{4,}|GHSA(?:-\w{4}){3})/
/** `CVSS Rating: Medium (6.7)`, `Severity: high`. */
const RATING = /(?:rating|severity|rated):? ((?:low|medium|moderate|high|critical)(?: \(\d+(?:\.\d)?\))?)/i
const AFFECTED = /^(?:affected|vulnerable) versions?:?/i
const FIXED = /^(?:fixed|patched) versions?:?/i
/** `Am I vulnerable?`, `How do I mitigate this vulnerability?`, `Detection`: the customary parts of an advisory. */
const PART =
  /^(?:am I (?:vulnerable|affected)|how do I (?:mitigate|upgrade)\b.*|(?:affected|fixed|patched) versions?|detection|impact|mitigations?|workarounds?|additional details)[?:]?$/i

/** A heading that names a vulnerability makes one entry of everything below it. */
export const advisory: Convention = (block, walker, blocks, index) => {
  const id = block.type === 'heading' ? ADVISORY_HEADING.exec(block.text)?.[1] : undefined
  if (block.type !== 'heading' || !id) return 0
  const body = bodyOf(block, blocks, index)
  walker.section = sectionAbove(walker.section, block.level)
  const title: Block = {
    type: 'paragraph',
    text: `**${block.text}**`,
    line: block.line,
    endLine: block.endLine,
  }
  const endLine = (body.at(-1) ?? block).endLine
  walker.addNote(
    { blocks: [title, ...body], section: walker.section, prose: true, line: block.line, endLine },
    {
      id,
      rating: RATING.exec(plainText(toMarkdown(body)))?.[1] ?? null,
      affected: versionsAfter(AFFECTED, body),
      fixed: versionsAfter(FIXED, body),
    },
  )
  return 1 + body.length
}

/** An advisory that was pasted in may keep its own headings, at the level of its title. */
function bodyOf(title: Heading, blocks: readonly Block[], index: number): Block[] {
  const body = blocksUnder(title, blocks, index)
  for (;;) {
    const at = index + 1 + body.length
    const next = blocks[at]
    if (next?.type !== 'heading' || next.level !== title.level || !PART.test(next.text)) return body
    for (const block of [next, ...blocksUnder(next, blocks, at)]) body.push(block)
  }
}

/** The list below a label, or the rest of the label's line. */
function versionsAfter(label: RegExp, body: readonly Block[]): string[] {
  const texts = body.map((block) => inlineText(leadOf(block)))
  const start = texts.findIndex((text) => label.test(text))
  if (start < 0) return []
  const sameLine = texts[start]?.replace(label, '').trim()
  if (sameLine) return [sameLine]
  const end = body.findIndex((block, index) => index > start && !isItem(block))
  return texts.slice(start + 1, end < 0 ? undefined : end)
}
