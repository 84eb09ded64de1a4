/** The last words of a file that Notesift wrote. At the end, they do not mark a changelog that it is pasted on top of. */
export const SIGNATURE = 'Written with Notesift'
export const MARKDOWN_SIGNATURE = `<!-- ${SIGNATURE} -->`

/** The signature and whatever closes the file after it: ` -->`, `" } }`. */
const SIGNED = new RegExp(`${SIGNATURE}\\W*$`)
const TAIL_LENGTH = 100

export function isExported(text: string): boolean {
  return SIGNED.test(text.slice(-TAIL_LENGTH))
}

/** Something that a draft says of a note, before its credit: `— *Also in 1.4.2*`. */
export function remark(markdown: string): string {
  return `— *${markdown}*`
}

/** A paragraph that a draft says on its own account: `*Covers relay 1.4.0 and cli 2.0.0.*`. */
export function aside(markdown: string): string {
  return `*${markdown}*`
}

const REMARK = /(?<=^|\s)— \*(?:[^*\n\\]|\\.)+\*(?: (?=[([])|$)/gm
const ASIDE = /^\*(?!\s)(?:[^*\n\\]|\\.)+\*$/gm

/** An exported file's notes, on the lines that they stand on, without what the draft added around them. */
export function withoutRemarks(text: string): string {
  return text.replace(REMARK, '').replace(ASIDE, '')
}
