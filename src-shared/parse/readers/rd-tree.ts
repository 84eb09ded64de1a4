import { checkNesting, type Span, type Warn } from '../blocks/block'

export interface RdText extends Span {
  readonly type: 'text'
  readonly text: string
}

/** `\href{address}{words}`. Braces that follow no macro are one with an empty name. */
export interface RdMacro extends Span {
  readonly type: 'macro'
  readonly name: string
  readonly args: RdNode[][]
}

export type RdNode = RdText | RdMacro

/** A macro's name, an escaped character, a comment, a brace, a line end, or words. */
const TOKEN = /\\([a-z]+)|\\([\\%{}])|%.*\n?|[{}\n]|\\?[^\\%{}\n]+|\\/gi

/** Takes R's documentation format apart into macros and the text between them. */
export function parseRd(source: string, warn: Warn): RdNode[] {
  const root: RdNode[] = []
  const open: RdMacro[] = []
  let line = 1
  for (const [token, name, escaped] of source.matchAll(TOKEN)) {
    const nodes = open.at(-1)?.args.at(-1) ?? root
    const span = { line, endLine: line }
    if (name) nodes.push({ type: 'macro', name, args: [], ...span })
    else if (token === '{') {
      const last = nodes.at(-1)
      const macro: RdMacro = last?.type === 'macro' ? last : { type: 'macro', name: '', args: [], ...span }
      if (macro !== last) nodes.push(macro)
      macro.args.push([])
      checkNesting(open.push(macro), line)
    } else if (token === '}') {
      const macro = open.pop()
      if (macro) macro.endLine = line
      else warn(line, 'This brace closes nothing.')
    } else if (!token.startsWith('%')) nodes.push({ type: 'text', text: escaped ?? token, ...span })
    if (token.endsWith('\n')) line++
  }
  if (open[0]) warn(open[0].line, 'A brace that opens here is never closed.')
  return root
}
