import type { Command } from './commands'

interface RowList {
  readonly cursor: number
  readonly size: number
  readonly rowsPerPage: number
  /** It is given an index within the list, or 0 when that is empty. */
  readonly moveTo: (index: number) => void
}

/** The keys that move up and down a list. */
export function rowMovement({ cursor, size, rowsPerPage, moveTo }: RowList): Command[] {
  const moves: [id: string, label: string, keys: Command['keys'], index: number][] = [
    ['next', 'Next row', ['j', 'ArrowDown'], cursor + 1],
    ['previous', 'Previous row', ['k', 'ArrowUp'], cursor - 1],
    ['pageDown', 'Down a page', 'PageDown', cursor + rowsPerPage],
    ['pageUp', 'Up a page', 'PageUp', cursor - rowsPerPage],
    ['first', 'First row', 'Home', 0],
    ['last', 'Last row', 'End', size - 1],
  ]
  return moves.map(([id, label, keys, index]) => ({
    id,
    label,
    keys,
    movement: true,
    run: () => moveTo(Math.max(0, Math.min(index, size - 1))),
  }))
}
