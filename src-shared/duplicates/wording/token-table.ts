import { FNV_PRIME, MURMUR_MULTIPLIER } from '../../model/digest'

const FIRST_SLOTS = 256
/** A slot holds a token's two hashes, and its place in `values` plus one. */
const SLOT = 3

/**
 * A value for each distinct token, found by its bytes: cutting each token out of its text to ask a `Map` takes several
 * times as long. Like notes, tokens are known by two 32-bit hashes, which resist accidents and not attackers.
 */
export class TokenTable<Value> {
  private slots = new Int32Array(FIRST_SLOTS * SLOT)
  private readonly values: Value[] = []

  constructor(private readonly read: (token: string) => Value) {}

  /** `bytes` are those of `text`, which is ASCII. */
  get(text: string, bytes: Uint8Array, start: number, end: number): Value {
    let low = 0
    let high = end - start
    for (let at = start; at < end; at++) {
      low = Math.imul(low ^ bytes[at]!, FNV_PRIME)
      high = Math.imul(high ^ bytes[at]!, MURMUR_MULTIPLIER)
      high ^= high >>> 15
    }
    const place = this.slots[this.slotOf(low, high) + 2]!
    return place > 0 ? this.values[place - 1]! : this.add(low, high, this.read(text.slice(start, end)))
  }

  /** The slot that holds these hashes, else the empty one that would. */
  private slotOf(low: number, high: number): number {
    const { slots } = this
    const mask = slots.length / SLOT - 1
    for (let index = high & mask; ; index = (index + 1) & mask) {
      const slot = index * SLOT
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot
    }
  }

  private add(low: number, high: number, value: Value): Value {
    if (2 * SLOT * this.values.length >= this.slots.length) this.grow()
    this.fill(low, high, this.values.push(value))
    return value
  }

  private fill(low: number, high: number, place: number): void {
    const slot = this.slotOf(low, high)
    this.slots[slot] = low
    this.slots[slot + 1] = high
    this.slots[slot + 2] = place
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Int32Array(4 * old.length)
    for (let slot = 0; slot < old.length; slot += SLOT)
      if (old[slot + 2]! > 0) this.fill(old[slot]!, old[slot + 1]!, old[slot + 2]!)
  }
}
