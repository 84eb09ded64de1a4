import { InputError, messageOf } from '../../base/errors'
import { membersOf } from '../../base/json-members'
import { filingOf } from '../../model/krel-kinds'
import { type Block, LABEL_LEVEL, type Reader } from '../blocks/block'
import { normalize } from '../blocks/normalize'
import { movedTo } from './fields'
import { readMarkdown } from './markdown'

/** The fields that we read of a note in the JSON of krel, Kubernetes' release tool. */
interface KrelNote {
  readonly markdown: string
  readonly kinds?: unknown
  readonly action_required?: unknown
  readonly do_not_publish?: unknown
}

/** A pull request's number, which is the key of its note. */
const NOTE_KEY = /^\d+$/

/** An object of notes by pull request number. Any other JSON has no blocks. */
export const readKrelJson: Reader = (text, warn) => {
  if (!text.includes('"pr_number"')) return []
  const notes = new Map(Object.entries(parse(text)))
  const lineAt = lineCounter(text)

  return membersOf(text).flatMap(({ key, start, endExclusive }): Block[] => {
    if (!NOTE_KEY.test(key)) return []
    const note: unknown = notes.get(key)
    const [line, endLine] = [lineAt(start), lineAt(endExclusive)]
    if (!isNote(note)) warn(line, `Note ${key} has no "markdown" text, and was left out.`)
    if (!isNote(note) || note.do_not_publish === true) return [{ type: 'markup', text: '', line, endLine }]
    const [item] = readMarkdown(`- ${note.markdown.replace(/\r?\n(?: {2})?/g, '\n  ')}`, () => {})
    const children =
      item?.type === 'item' ? item.children.map((child) => movedTo(child, { line, endLine })) : []
    return [
      { type: 'heading', level: LABEL_LEVEL, text: sectionOf(note), line, endLine: line },
      { type: 'item', marker: '-', children, line, endLine },
    ]
  })
}

/** A string, or a run of what stands between two strings. */
const STRING_OR_REST = /("[^"\\]*(?:\\.[^"\\]*)*")|[^"]+/g

/** Undoes what saving and pasting do around the strings of JSON. What is inside them is the file's own. */
export function normalizeJson(written: string): string {
  return written.replace(STRING_OR_REST, (rest, string?: string) => string ?? normalize(rest))
}

/** Gives the line of each offset in a text. The offsets must come in order. */
function lineCounter(text: string): (offset: number) => number {
  let [line, counted] = [1, 0]
  return (offset) => {
    line += text.slice(counted, offset).split('\n').length - 1
    counted = offset
    return line
  }
}

function parse(text: string): object {
  try {
    return Object(JSON.parse(text)) as object
  } catch (error) {
    throw new InputError(`It is not valid JSON: ${messageOf(error)}`)
  }
}

function isNote(value: unknown): value is KrelNote {
  return (
    typeof value === 'object' && value !== null && 'markdown' in value && typeof value.markdown === 'string'
  )
}

function sectionOf({ kinds, action_required }: KrelNote): string {
  if (action_required === true) return 'Urgent Upgrade Notes'
  return filingOf(Array.isArray(kinds) ? kinds : []).heading
}
