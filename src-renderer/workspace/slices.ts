/** Work that runs longer than this at a stretch is felt while typing. */
const SLICE_MILLISECONDS = 12

let sliceStart = 0

/** Lets input and painting through, if the work since the last such pause has been long. */
export async function pauseIfLong(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MILLISECONDS) return
  await scheduler.postTask(() => {})
  sliceStart = performance.now()
}
