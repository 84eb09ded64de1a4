import { constants, getPriority, setPriority } from 'node:os'

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority

/** Only Linux gives each thread a priority of its own. Elsewhere, the whole process would be lowered. */
export const HAS_THREAD_PRIORITIES = process.platform === 'linux'

/** Lets the process's other threads go before this one, by default the calling one. */
export function lowerPriority(thread = 0): void {
  // Under `nice`, a fixed priority could be a raise, which only root may ask for.
  setPriority(thread, Math.min(PRIORITY_LOW, getPriority(thread) + PRIORITY_BELOW_NORMAL))
}
