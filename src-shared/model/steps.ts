/** Long work that yields wherever it can be paused. The window runs it between keystrokes. */
export type Steps<T = void> = Generator<void, T, void>

/** A millisecond or two of light work on each. */
const ITEMS_PER_STEP = 500

/** Runs all the steps at one go. */
export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

export function* mapInSteps<T, U>(items: readonly T[], map: (item: T, index: number) => U): Steps<U[]> {
  const mapped = new Array<U>(items.length)
  for (let index = 0; index < items.length; index++) {
    mapped[index] = map(items[index]!, index)
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) yield
  }
  return mapped
}
