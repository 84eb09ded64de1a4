import type { Block, Reader } from '../blocks/block'
import { readOutline } from './outline'
import { escapeMarkdown } from './plain'

/** `relay (1:2.3.0-1) unstable; urgency=medium`. */
export const DEBIAN_HEADER =
  /^([a-z\d][a-z\d.+-]*) \((\d[^()\s]*)\)(?: [\w./ -]+)?[;,] ?(?:urgency|priority)=/im
/** ` -- Dev One <dev@example.com>  Sat, 09 Mar 2024 10:00:00 +0000`. */
const TRAILER = /^ ?-- ?\S.{0,100}[<@]/
/** `  [ Dev One ]`, above the notes of one maintainer. */
const MAINTAINER = /^ {1,4}\[ ?([^[\]]{2,80}?) ?\]\s*$/
/** `Closes: #123, #124` and `LP: #123`. */
const BUGS = /\b(closes|LP):\s*(?:bug)?#?\d+(?:,\s*(?:bug)?#?\d+)*/gi
const BUG = /(?:bug)?#?(\d+)/gi
/** The comments that tools leave at the foot of a file. */
const COMMENT = /^# /

/** debian/changelog and NEWS.Debian. */
export const readDebian: Reader = (text) => readOutline(text.split('\n'), { inline, block })

function inline(text: string): string {
  return escapeMarkdown(text).replace(BUGS, (bugs, tracker: string) => {
    const site = tracker.toUpperCase() === 'LP' ? 'https://launchpad.net/bugs' : 'https://bugs.debian.org'
    return bugs.replace(BUG, `[#$1](${site}/$1)`)
  })
}

function block(lines: readonly string[], index: number): Block | null {
  const text = lines[index] ?? ''
  const span = { line: index + 1, endLine: index + 1 }
  const [, name = '', version] = DEBIAN_HEADER.exec(text) ?? []
  if (version)
    return { type: 'heading', level: 1, text: `${name} ${version}`, release: { name, version }, ...span }
  const maintainer = MAINTAINER.exec(text)?.[1]
  if (maintainer) return { type: 'heading', level: 2, text: `[ ${maintainer} ]`, ...span }
  if (TRAILER.test(text)) return { type: 'paragraph', text: text.trim(), ...span }
  return COMMENT.test(text) ? { type: 'markup', text: '', ...span } : null
}
