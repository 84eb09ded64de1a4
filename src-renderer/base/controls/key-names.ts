const IS_MAC = navigator.userAgent.includes('Macintosh')

const NAMES = new Map([
  ['$mod', IS_MAC ? '⌘' : 'Ctrl'],
  ['Shift', IS_MAC ? '⇧' : 'Shift'],
  ['Alt', IS_MAC ? '⌥' : 'Alt'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
  ['PageUp', 'PgUp'],
  ['PageDown', 'PgDn'],
])

/** Between the keys of `$mod+z`; a `+` on its own is a key. */
const JOINER = /(?<=\w)\+/

/** The caps to show for a binding: `$mod+Shift+z` is Ctrl, Shift and Z. */
export function keyNames(keys: string): string[] {
  return keys.split(JOINER).map((key) => NAMES.get(key) ?? (key.length === 1 ? key.toUpperCase() : key))
}

export function describeKeys(keys: string): string {
  return keyNames(keys).join(IS_MAC ? '' : '+')
}
