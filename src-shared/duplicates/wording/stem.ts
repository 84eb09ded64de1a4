/** `fixes`, `fixed`, `fixing`, `policies`, `correctly`; not `class`, `status`, `speed` or `apply`. */
const PLURAL = /(?<=..[^su])s$/
const INFLECTION = /(?<=.[^e])ed$|(?<=[aeiouy].|[aeiouy]..|...[aeiouy]|[aeiouy]...)ing$|(?<=....[^p])ly$/
/** What an ending takes away or adds: the `e` of `enable`, the second `p` of `stopp(ed)`. */
const LOOSE_END = /(?<=..)e$|(?<=([b-df-hj-np-rtv-z]))\1$/
const FINAL_Y = /(?<=..)y$/

/** One spelling for every tense and number of an English word in lower case. It need not be a word itself. */
export function stem(word: string): string {
  return word.replace(PLURAL, '').replace(INFLECTION, '').replace(LOOSE_END, '').replace(FINAL_Y, 'i')
}
