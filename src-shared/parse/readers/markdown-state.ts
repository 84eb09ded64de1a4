import MarkdownIt, { type Token } from 'markdown-it'

/**
 * markdown-it's state for reading blocks, with tokens that hold only what blocks need. Its own are made to be rendered,
 * and a list takes several for each bullet, so making them cost as much as finding the lists did.
 */
export class BlockState extends MarkdownIt.StateBlock {
  override push(type: string, _tag: string, nesting: Token['nesting']): Token {
    const token = { type, nesting, map: null, content: '', info: '', markup: '' } as Token
    this.level += nesting
    this.tokens.push(token)
    return token
  }
}
