import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { InputError } from '../../base/errors'
import { type Block, checkNesting, type Reader, type Warn } from '../blocks/block'
import { normalize } from '../blocks/normalize'
import { readReleaseHeading } from '../releases/release-heading'
import { blocksAt, lineFinder, noVersionIn, releaseHeading } from './fields'

/** The `/` of `sdk/relay/v1.2.0`, which sets a package off from its version. */
const BEFORE_VERSION = /\/(?=v?\d)/

/**
 * GitHub's releases, as its REST API gives them (`tag_name`, `published_at`, `body`), or `gh release view --json`
 * and its GraphQL API (`tagName`, `publishedAt`, and `body` or `description`).
 */
export const read: Reader = (text, warn) => {
  const lineAt = lineFinder(text)
  // Saved pages follow one another with no comma between, so the file is read as the inside of a list.
  const errors: ParseError[] = []
  const source = `[${text}\n]`
  checkDepth(source, lineAt)
  const root = parseTree(source, errors)
  const isBetweenPages = ({ error, offset }: ParseError): boolean =>
    printParseErrorCode(error) === 'CommaExpected' && pageStarts.has(offset)
  const pageStarts = new Set(root?.children?.map(({ offset }) => offset))
  const fault = errors.find((error) => !isBetweenPages(error))
  if (fault)
    throw new InputError(`It is not valid JSON at line ${lineAt(fault.offset - 1)}. Save the releases again.`)
  return releasesIn(root).flatMap((release) => readRelease(release, ({ offset }) => lineAt(offset - 1), warn))
}

function checkDepth(source: string, lineAt: (offset: number) => number): void {
  let depth = 0
  const enter = (offset: number): void => checkNesting(depth++, lineAt(offset - 1))
  const leave = (): void => void depth--
  visit(source, { onArrayBegin: enter, onObjectBegin: enter, onArrayEnd: leave, onObjectEnd: leave })
}

/** A workflow's event or a GraphQL answer holds its releases some levels down. */
function releasesIn(node: Node | undefined): Node[] {
  if (!node) return []
  return textField(node, 'tag_name', 'tagName') ? [node] : (node.children ?? []).flatMap(releasesIn)
}

function textField(node: Node, ...names: string[]): Node | undefined {
  if (node.type !== 'object') return undefined
  const isWanted = ({ children: [key, value] = [] }: Node): boolean =>
    names.includes(key?.value as string) && value?.type === 'string'
  return node.children?.find(isWanted)?.children?.[1]
}

function readRelease(release: Node, lineOf: (node: Node) => number, warn: Warn): Block[] {
  const textOf = (...names: string[]): string | undefined =>
    textField(release, ...names)?.value as string | undefined
  const tag = textOf('tag_name', 'tagName') ?? ''
  const date = textOf('published_at', 'publishedAt', 'released_at')?.slice(0, 'YYYY-MM-DD'.length)
  const body = textField(release, 'body', 'description')
  // An editor's list of custom elements has a `tagName` too, and neither a date nor a body.
  if (!date && !textField(release, 'body')) return []

  const line = lineOf(release)
  const heading =
    releaseHeading({ title: tag.replace(BEFORE_VERSION, ' '), date }, line) ??
    releaseHeading({ title: textOf('name') ?? '', date }, line)
  if (!heading) warn(line, noVersionIn(tag))
  if (!heading || !body) return heading ? [heading] : []

  const blocks = blocksAt(normalize(body.value as string), { line: lineOf(body), endLine: lineOf(body) })
  const [first] = blocks
  // A body that was cut from a changelog opens with the release's own heading, whose link may say what it follows.
  if (first?.type === 'heading' && readReleaseHeading(first.text)?.version === heading.release?.version)
    return [{ ...heading, text: first.text }, ...blocks.slice(1)]
  return [heading, ...blocks]
}
