import { constants, getPriority, setPriority } from 'node:os'

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority

/** On Linux this lowers the calling thread alone; elsewhere, its whole process. */
export function lowerPriority(): void {
  // Under `nice`, a fixed priority could be a raise, which only root may ask for.
  setPriority(Math.min(PRIORITY_LOW, getPriority() + PRIORITY_BELOW_NORMAL))
}
