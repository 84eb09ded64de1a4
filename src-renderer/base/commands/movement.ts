import type { Command } from './commands'

/** The keys that move a cursor through a list of `size` rows. `moveTo` may be given a row past either end. */
export function movementCommands(
  cursor: number,
  size: number,
  rowsPerPage: number,
  moveTo: (index: number) => void,
): Command[] {
  const move = (id: string, label: string, keys: Command['keys'], index: number): Command => {
    return { id, label, keys, movement: true, run: () => moveTo(index) }
  }
  return [
    move('next', 'Next row', ['j', 'ArrowDown'], cursor + 1),
    move('previous', 'Previous row', ['k', 'ArrowUp'], cursor - 1),
    move('pageDown', 'Down a page', 'PageDown', cursor + rowsPerPage),
    move('pageUp', 'Up a page', 'PageUp', cursor - rowsPerPage),
    move('first', 'First row', 'Home', 0),
    move('last', 'Last row', 'End', size - 1),
  ]
}
