/** By nearest rank, so the answer is a value that was seen. */
export function percentile(values: number[], percent: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export async function timed(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/**
 * Runs the contenders in turn, and answers each one's results. The order reverses every round, so that
 * neither a drift in the machine's speed nor going first favours one.
 */
export async function interleave<T>(runs: number, ...contenders: (() => Promise<T>)[]) {
  const results = contenders.map((): T[] => [])
  const order = [...contenders.keys()]
  for (let run = 0; run < runs; run++, order.reverse()) {
    for (const index of order) results[index].push(await contenders[index]())
  }
  return results
}
