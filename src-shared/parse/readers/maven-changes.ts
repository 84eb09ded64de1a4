import { DOMParser, type Element, type Node, ParseError } from '@xmldom/xmldom'
import { InputError } from '../../base/errors'
import type { Block, Reader, Span, Warn } from '../blocks/block'
import { blocksAt, noteAt, noVersionIn, releaseHeading, sectionHeading } from './fields'
import { escapeMarkdown } from './plain'

/** The four types of action that the format has. */
const SECTIONS = new Map([
  ['add', 'Added'],
  ['fix', 'Fixed'],
  ['remove', 'Removed'],
  ['update', 'Changed'],
])
/** `42` or `#42`, unlike a tracker's key such as `RELAY-42`. */
const ISSUE_NUMBER = /^#?(\d+)$/
/** `dev-one`: a committer's id that can stand as a handle. */
const HANDLE = /^[a-z\d][\w-]*$/i
/** What sets apart the issues or committers in one attribute. */
const SEPARATOR = /[,\s]+/
/** The indentation of the XML, which is no part of a note. */
const INDENTATION = /^[ \t]+/gm

/** The `changes.xml` of the Maven Changes plugin: `<release version date>`, with an `<action>` for each note. */
export const read: Reader = (text, warn) => {
  const body = childrenOf(parse(text, warn), 'body')[0]
  return childrenOf(body, 'release').flatMap((release) => readRelease(release, warn))
}

/** The parser knows only XML's own five entities: it reads no DTD, and opens nothing that a file names. */
function parse(text: string, warn: Warn): Element | null {
  const lineOf = (locator: unknown): number =>
    (locator as { lineNumber?: number } | undefined)?.lineNumber || 1
  const parser = new DOMParser({
    normalizeLineEndings: (source) => source,
    onError: (level, message, context: { locator?: unknown }) => {
      if (level === 'error') warn(lineOf(context.locator), `The XML has a fault here: ${message}`)
    },
  })
  try {
    // A blank line above the declaration is a slip that need not cost the file.
    return parser.parseFromString(text.replace(DECLARATION, '$1'), 'text/xml').documentElement
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    throw new InputError(`It is not well-formed XML at line ${lineOf(error.locator)}: ${error.message}`)
  }
}

/** `<?xml version="1.0"?>`, with the space above it. */
const DECLARATION = /^(\s*)<\?xml [^>\n]*>/

function childrenOf(parent: Element | null | undefined, name: string): Element[] {
  return [...(parent?.childNodes ?? [])].filter((child): child is Element => child.localName === name)
}

function readRelease(release: Element, warn: Warn): Block[] {
  const { line } = spanOf(release)
  const title = release.getAttribute('version') ?? ''
  const heading = releaseHeading({ title, date: release.getAttribute('date') ?? '' }, line)
  if (!heading) {
    warn(line, noVersionIn(title))
    return []
  }
  const description = escapeMarkdown(release.getAttribute('description')?.trim() ?? '')
  return [heading, ...blocksAt(description, heading), ...childrenOf(release, 'action').flatMap(readAction)]
}

function readAction(action: Element): Block[] {
  const span = spanOf(action)
  const listed = (element: Element, name: string): string[] =>
    (element.getAttribute(name) ?? '').split(SEPARATOR).filter(Boolean)
  const issues = [action, ...childrenOf(action, 'fixes')].flatMap((element) => listed(element, 'issue'))
  const numbers = issues.flatMap((issue) => ISSUE_NUMBER.exec(issue)?.[1] ?? [])
  const handles = listed(action, 'dev').filter((id) => HANDLE.test(id))
  const words = (action.textContent ?? '').replace(INDENTATION, '').trim()
  // A tracker's key is no reference that Notesift knows, so it stays in the words, where it can be searched for.
  const keys = issues.filter((issue) => !ISSUE_NUMBER.test(issue) && !words.includes(issue))
  const markdown = escapeMarkdown(keys.length > 0 ? `${words} (${keys.join(', ')})` : words)
  const note = noteAt(markdown, span, [
    ...numbers.map((number) => `#${number}`),
    ...handles.map((id) => `@${id}`),
  ])
  const section = SECTIONS.get(action.getAttribute('type')?.toLowerCase() ?? '') ?? 'Other changes'
  return [sectionHeading(section, span.line), note]
}

/** The parser says only where a node starts, so an element ends where the next node starts. */
function spanOf(node: Node): Span {
  const line = node.lineNumber ?? 1
  return { line, endLine: node.nextSibling?.lineNumber ?? line }
}
