import { setFlagsFromString } from 'node:v8'

/** Node 20's. Flags come and go between versions of V8, which complains of any that it does not know. */
const MEASURED_V8 = '11.3.'

const FLAGS = [
  // The optimising compiler would take as much CPU time as the job, and finish too late for most of it.
  // So it inlines only small functions, copies no loops, and looks for work half as often but takes it at once.
  '--max-inlined-bytecode-size=30',
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-loop-peeling',
  '--interrupt-budget=132000',
  '--ticks-before-optimization=1',
  // Functions and patterns are compiled at once, rather than first for an interpreter.
  '--always-sparkplug',
  '--no-regexp-tier-up',
  // Nearly all that survives is needed until the end, so early collections free little.
  '--semi-space-growth-factor=16',
  '--heap-growing-percent=400',
]

/** Suits V8 to a process that reads a folder once and ends. */
export function tuneEngine(): void {
  if (process.versions.v8.startsWith(MEASURED_V8)) setFlagsFromString(FLAGS.join(' '))
}
