import type { Steps } from './steps'

interface Result<T> {
  readonly inputs: readonly unknown[]
  readonly value: T
  /** The last round that asked for it. */
  round: number
}

/** Keeps results from one round of work to the next, so that only the parts whose inputs have changed are redone. */
export class Recall<T> {
  readonly #results = new Map<string, Result<T>>()
  #round = 0

  /** Ends a round, and forgets the parts that it did not ask for. */
  endRound(): void {
    for (const [part, { round }] of this.#results) if (round !== this.#round) this.#results.delete(part)
    this.#round++
  }

  /** The last result for this part if its inputs were the very same values, and else a new one. */
  *inSteps(part: string, inputs: readonly unknown[], compute: () => Steps<T>): Steps<T> {
    return (this.#find(part, inputs) ?? this.#keep(part, inputs, yield* compute())).value
  }

  #find(part: string, inputs: readonly unknown[]): Result<T> | undefined {
    const last = this.#results.get(part)
    if (last?.inputs.length !== inputs.length || inputs.some((input, at) => input !== last.inputs[at]))
      return undefined
    last.round = this.#round
    return last
  }

  #keep(part: string, inputs: readonly unknown[], value: T): Result<T> {
    const result = { inputs, value, round: this.#round }
    this.#results.set(part, result)
    return result
  }
}
