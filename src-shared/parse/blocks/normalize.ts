/** The line ends of Windows and old Macs. */
const OTHER_LINE_END = /\r(?:\r?\n)?/g
const ESCAPE = '\u001B'
/** A terminal's colour code, as in a generator's output that was saved from the screen. */
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]{0,30}m`, 'g')

/** Undoes what saving and pasting do to a text, and keeps every line where it is. */
export function normalize(text: string): string {
  let plain = text.includes(ESCAPE) ? text.replace(COLOUR_CODE, '') : text
  if (plain.includes('\r')) plain = plain.replace(OTHER_LINE_END, '\n')
  // Joining files leaves byte order marks in the middle too, and no reader takes a no-break space after a bullet.
  return plain.replaceAll('\uFEFF', '').replaceAll('\u00A0', ' ')
}
