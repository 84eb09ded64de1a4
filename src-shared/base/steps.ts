import { getOrCreate } from './collections'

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

/** Visits each number from 0 up to, and without, `total`. */
export function* forEachInSteps(total: number, visit: (index: number) => void): Steps {
  for (let index = 0; index < total; index++) {
    visit(index)
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) yield
  }
}

export function* mapInSteps<T, U>(items: readonly T[], map: (item: T, index: number) => U): Steps<U[]> {
  const mapped = new Array<U>(items.length)
  yield* forEachInSteps(items.length, (index) => (mapped[index] = map(items[index]!, index)))
  return mapped
}

/** Builds once for each key. Steps that were overtaken while they paused answer what came first. */
export function* buildOnce<K extends object, T>(
  built: WeakMap<K, T>,
  key: K,
  build: (key: K) => Steps<T>,
): Steps<T> {
  const value = built.get(key) ?? (yield* build(key))
  return getOrCreate(built, key, () => value)
}
