import { isAlias, isMap, isScalar, isSeq, parseAllDocuments, type ParsedNode } from 'yaml'
import { formatNumber } from '../../base/count'
import { InputError } from '../../base/errors'
import { checkNesting, type Span } from '../blocks/block'
import { lineFinder } from './fields'

/** Every scalar is text, so that version `1.10` does not become the number 1.1. */
export interface YamlText extends Span {
  readonly type: 'text'
  readonly text: string
  /** Written after `|`, so that its lines are the file's. */
  readonly isLiteral: boolean
}

export interface YamlList extends Span {
  readonly type: 'list'
  readonly items: readonly YamlValue[]
}

export interface YamlMap extends Span {
  readonly type: 'map'
  readonly fields: readonly YamlField[]
}

export interface YamlField {
  readonly key: string
  readonly line: number
  readonly value: YamlValue
}

export type YamlValue = YamlText | YamlList | YamlMap

/** Aliases of aliases can stand for billions of values. No changelog repeats this much of itself. */
const MAX_ALIASED_CHARACTERS = 1_000_000
/** `~` and `null`, which say that a field is empty. */
const NOTHING = /^(?:~|null)$/i

/** The value of each document in a YAML file, with its lines, and with aliases resolved. */
export function parseYaml(text: string): YamlValue[] {
  const lineAt = lineFinder(text)
  const anchors = new Map<string, { value: YamlValue; size: number }>()
  let aliased = 0

  const convert = (node: ParsedNode | null, line: number, depth: number): YamlValue => {
    if (!node) return { type: 'text', text: '', isLiteral: false, line, endLine: line }
    const [start, end] = node.range
    const span = { line: lineAt(start), endLine: lineAt(start + text.slice(start, end).trimEnd().length) }
    checkNesting(depth, span.line)
    if (isAlias(node)) {
      const anchor = anchors.get(node.source)
      if (!anchor)
        throw new InputError(`The alias *${node.source} at line ${span.line} has no anchor above it.`)
      aliased += anchor.size
      if (aliased <= MAX_ALIASED_CHARACTERS) return { ...anchor.value, ...span }
      throw new InputError(
        `By line ${span.line} its aliases repeat more than ${formatNumber(MAX_ALIASED_CHARACTERS)} characters, which is the limit.`,
      )
    }
    const aliasedBefore = aliased
    const value = valueOf(node, span, depth + 1)
    if (node.anchor) anchors.set(node.anchor, { value, size: end - start + aliased - aliasedBefore })
    return value
  }

  const valueOf = (node: ParsedNode, span: Span, depth: number): YamlValue => {
    if (isSeq<ParsedNode>(node))
      return { type: 'list', items: node.items.map((item) => convert(item, span.line, depth)), ...span }
    if (isMap<ParsedNode, ParsedNode | null>(node)) {
      const fields = node.items.flatMap((pair): readonly YamlField[] => {
        const name = convert(pair.key, span.line, depth)
        const value = convert(pair.value, name.line, depth)
        const key = name.type === 'text' ? name.text : ''
        return key === '<<' && value.type === 'map' ? value.fields : [{ key, line: name.line, value }]
      })
      return { type: 'map', fields, ...span }
    }
    const { source = '', type } = isScalar(node) ? node : {}
    return {
      type: 'text',
      text: type === 'PLAIN' && NOTHING.test(source) ? '' : source,
      isLiteral: type === 'BLOCK_LITERAL',
      ...span,
    }
  }

  return parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false }).map(
    ({ contents, errors: [error] }) => {
      if (error)
        throw new InputError(`It is not valid YAML at line ${lineAt(error.pos[0])}: ${error.message}.`)
      return convert(contents, 1, 0)
    },
  )
}
