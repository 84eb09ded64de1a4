import { getOrCreate } from '../../base/collections'
import type { Mark } from './marks'

/** A paragraph less the credit that Kubernetes' tools, and those that copy them, sign each note with. */
export interface Unsigned {
  readonly text: string
  readonly marks: Mark[]
  /** The list of groups, as it is written. */
  readonly groupList: string | null
}

/** `([#123](https://…/pull/123), [@dev-one](https://…))`, where the address has the last word on the number. */
const SIGNATURE = /\(\[#(\d+)\]\(([^\s()]*\/pull\/(\d+)|[^\s()]*)\),\s?\[ ?@([\w-]+)\]\([^\s()]*\)\)/y
const SIGNATURE_START = '([#'
/** `[SIG Apps, Node and Testing]`, `Courtesy of SIG Apps, and SIG Node`. */
const SIGS = /(?:\[SIG\s|Courtesy of SIG\s)([^[\]()]{1,400})\]?\.?\s*$/
const SIG_SEPARATOR = /(?:,\s+(?:and\s+)?|\s+and\s+)(?:SIG\s+)?/

/**
 * Takes signatures from anywhere in the text: older generators put one after a note's first line,
 * and editors have typed on after it.
 */
export function takeSignatures(paragraph: string): Unsigned {
  const marks: Mark[] = []
  let text = ''
  let position = 0
  for (let start = -1; (start = paragraph.indexOf(SIGNATURE_START, start + 1)) >= 0;) {
    SIGNATURE.lastIndex = start
    const match = SIGNATURE.exec(paragraph)
    if (!match) continue
    const pull = match[3]
    const end = SIGNATURE.lastIndex
    marks.push(
      {
        type: pull ? 'pull' : 'number',
        id: pull ?? match[1] ?? '',
        url: match[2] || null,
        form: 'link',
        start,
        end,
      },
      { type: 'author', id: match[4] ?? '', url: null, form: 'link', start, end },
    )
    text += paragraph.slice(position, start).trimEnd()
    position = end
  }
  let rest = paragraph.slice(position)
  const sigs = rest.includes('SIG') ? SIGS.exec(rest) : null
  if (sigs) rest = rest.slice(0, sigs.index)
  const isSecondStop = text.endsWith('.') && rest.trim() === '.'
  return { text: isSecondStop || !rest.trim() ? text : text + rest, marks, groupList: sigs?.[1] ?? null }
}

/** The names in a signature's list of groups. */
export type GroupsIn = (groupList: string) => readonly string[]

/** One for each file, whose notes share a few lists. */
export function groupSplitter(): GroupsIn {
  const lists = new Map<string, readonly string[]>()
  return (list) => getOrCreate(lists, list, () => list.trim().replaceAll('\n', ' ').split(SIG_SEPARATOR))
}
