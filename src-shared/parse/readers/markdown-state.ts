import MarkdownIt, { type Env, type Token } from 'markdown-it'

const { StateBlock } = MarkdownIt

const TAB_WIDTH = 4

/** markdown-it's block state, less two costs that make up a sixth of the time to read a changelog. */
export class LightState extends StateBlock {
  /** Leaps from line to line, where its own constructor looks at every character of every checksum. */
  constructor(source: string, ...rest: [ConstructorParameters<typeof StateBlock>[1], Env, Token[]]) {
    super('', ...rest)
    this.src = source
    for (const marks of [this.bMarks, this.eMarks, this.tShift, this.sCount, this.bsCount]) marks.pop()
    for (let start = 0; start < source.length;) {
      const end = source.indexOf('\n', start)
      start = this.addLine(start, end < 0 ? source.length : end) + 1
    }
    this.lineMax = this.bMarks.length
    this.addLine(source.length, source.length)
  }

  private addLine(start: number, end: number): number {
    let position = start
    let column = 0
    for (let character; (character = this.src[position]) === ' ' || character === '\t'; position++) {
      column += character === ' ' ? 1 : TAB_WIDTH - (column % TAB_WIDTH)
    }
    this.bMarks.push(start)
    this.eMarks.push(end)
    this.tShift.push(position - start)
    this.sCount.push(column)
    this.bsCount.push(0)
    return end
  }

  /** Makes a plain object: block rules use none of a token's methods. */
  override push(type: string, _tag: string, nesting: Token['nesting']): Token {
    if (nesting < 0) this.level--
    const token = {
      type,
      nesting,
      level: this.level,
      map: null,
      content: '',
      markup: '',
      info: '',
      hidden: false,
    } as Token
    if (nesting > 0) this.level++
    this.tokens.push(token)
    return token
  }
}
