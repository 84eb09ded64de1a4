import { compareVersions } from '../../model/version'
import { type Block, isItem, leadOf } from '../blocks/block'
import { findDate } from '../dates/date'
import { BARE_HEADING } from './release-heading'
import type { ReleaseText, SplitFile } from './split-releases'

/** `2024-03-09: `, `3/9/24 `. */
const DAY = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/(?:\d\d){1,2}):? +/
/** The start of a sentence that announces a release, and its version if it has one: `first release of version 0.1`. */
const ANNOUNCES = /^(?:\w+ ){0,2}?(?:release\b(?: of)?(?: version)?|version\b)(?: v?(\d+(?:\.\d+)+))?/i

/**
 * Where the releases' lines open with a date, one that goes on as a sentence is a release too, and its own note:
 * `- 2024-03-09: first release of version 0.1, with the spool`.
 */
export function withDatedSentences(file: SplitFile): SplitFile {
  if (file.releases.length < 2 || !file.releases.every(({ block }) => DAY.test(block.text))) return file
  const releases: ReleaseText[] = []
  for (const release of file.releases) {
    releases.push({ ...release, body: [] })
    for (const block of release.body) {
      const current = releases.at(-1)!
      const next = releaseIn(block, current, release === file.releases.at(-1))
      if (next) releases.push(next)
      else current.body.push(block)
    }
  }
  return { ...file, releases }
}

/** Only at the foot of a file can a release be older than the versions. */
function releaseIn(block: Block, above: ReleaseText, isAtFoot: boolean): ReleaseText | null {
  const day = isItem(block) ? DAY.exec(leadOf(block))?.[0] : undefined
  if (!day || !isItem(block)) return null
  const text = leadOf(block).slice(day.length)
  const [announced, version = null] = ANNOUNCES.exec(text) ?? []
  if (!announced || !(version ? compareVersions(version, above.heading.version) < 0 : isAtFoot)) return null
  const { line, endLine } = block.children[0]!
  return {
    block: { ...above.block, text: day, line, endLine: line },
    heading: { ...BARE_HEADING, version, date: findDate(day) },
    body: [{ ...block, children: block.children.with(0, { type: 'paragraph', text, line, endLine }) }],
  }
}
