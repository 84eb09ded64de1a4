import { readdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { HAS_THREAD_PRIORITIES, lowerPriority } from '../thread-priority'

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
  // A pattern is compiled once, rather than first for an interpreter.
  '--no-regexp-tier-up',
  // Nearly all that survives is needed until the end, so early collections free little.
  '--semi-space-growth-factor=16',
  '--heap-growing-percent=400',
]

/** Node gives V8 this many threads to compile and collect on, however few the cores. */
const HELPER_THREADS = 4

/** Suits V8 to a process that reads a folder once and ends. */
export function tuneEngine(): void {
  if (process.versions.v8.startsWith(MEASURED_V8)) setFlagsFromString(FLAGS.join(' '))
  if (HAS_THREAD_PRIORITIES && availableParallelism() <= HELPER_THREADS) lowerHelpers()
}

/** Otherwise they take turns with the job itself, which waits for a core a fifteenth of the time. */
function lowerHelpers(): void {
  try {
    for (const thread of readdirSync('/proc/self/task').map(Number))
      if (thread !== process.pid) lowerPriority(thread)
  } catch {
    // A sandbox may hide the threads. The run is slower, and no worse.
  }
}
