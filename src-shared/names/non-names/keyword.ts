import type { NonName } from './non-name'

/** What languages share, and no project owns: `null`, `const`, `uint32_t`. */
const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|nan|na|inf|infinity|yes|no|on|off|in|is|if|else|as|and|or|not|for|while|const|static|this|self|void|char|bool|boolean|double|float(?:32|64)?|u?int(?:\d+(?:_t)?)?|[iuf](?:8|16|32|64|128|size)|s?size_t|.)$/i
/** The same, where they are in lower case and the note does not call them an option or the like. */
const COMMON_KEYWORD =
  /^(?:async|await|class|new|return|switch|import|string|str|bytes|long|unsigned|unsafe|let|var|yield|super|case|try|catch|with|of|do|end|def|elif|final|private|public|protected|finally|typeof|using)$/
/** The `let` of "`let` statements": a word of the language that a program reads. */
const CALLED_SYNTAX = /^ (?:statement|syntax|loop|expression|guard)s?\b/
const ONE_WORD = /^(?:[a-z]+|[A-Z]+)$/
const NOUN_NEXT =
  /^ (?:option|setting|keyword arg|param|argument|flag|field|method|filter|command|propert|attribute)/

export const keyword: NonName = ({ text, called, value }, { after }) =>
  !called &&
  (KEYWORD.test(text) ||
    (ONE_WORD.test(text) && CALLED_SYNTAX.test(after)) ||
    (COMMON_KEYWORD.test(text) && value === undefined && !NOUN_NEXT.test(after)))
