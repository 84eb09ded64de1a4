import { InputError, messageOf } from '../../base/errors'
import { filingOf } from '../../model/krel-kinds'
import { type Block, LABEL_LEVEL, type Reader } from '../blocks/block'
import { movedTo } from './fields'
import { readMarkdown } from './markdown'

/** The fields that we read of a note in the JSON of krel, Kubernetes' release tool. */
interface KrelNote {
  readonly markdown: string
  readonly kinds?: unknown
  readonly action_required?: unknown
  readonly do_not_publish?: unknown
}

/** `"123": {`, which opens a note. */
const NOTE_KEY = /"(\d+)"\s*:\s*\{/g

/** An object of notes by pull request number. Any other JSON has no blocks. */
export const readKrelJson: Reader = (text, warn) => {
  if (!text.includes('"pr_number"')) return []
  const notes = new Map(Object.entries(parse(text)))
  const lines = text.trimEnd().split('\n')
  const starts = lines.flatMap((source, index) =>
    [...source.matchAll(NOTE_KEY)].map(([, key = '']) => ({ key, line: index + 1 })),
  )

  return starts.flatMap(({ key, line }, index): Block[] => {
    const note: unknown = notes.get(key)
    const endLine = Math.max(line, (starts[index + 1]?.line ?? lines.length) - 1)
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
