import type { Steps } from '@shared/base/steps'

/** Work that runs longer than this at a stretch is felt while typing, once a collection of garbage is added to it. */
const SLICE_MILLISECONDS = 8

let sliceStart = 0

const isSliceOver = (): boolean => performance.now() - sliceStart >= SLICE_MILLISECONDS

/** Lets input and painting through and, at `background` priority, all other work too. */
export async function pause(priority?: TaskPriority): Promise<void> {
  await scheduler.postTask(() => {}, { priority })
  sliceStart = performance.now()
}

export async function pauseIfLong(): Promise<void> {
  if (isSliceOver()) await pause()
}

/** Runs steps with pauses between them. Null if, at a pause, the rest `isUnwanted`. */
export async function runInSlices<T>(
  steps: Steps<T>,
  isUnwanted: () => boolean,
  priority?: TaskPriority,
): Promise<T | null> {
  for (;;) {
    if (isSliceOver()) {
      await pause(priority)
      if (isUnwanted()) return null
    }
    const step = steps.next()
    if (step.done) return step.value
  }
}
