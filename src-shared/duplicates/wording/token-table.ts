import { FNV_PRIME, MURMUR_MULTIPLIER } from '../../model/digest'

/** A slot is four numbers: a token's two hashes, and where its items start and end. It is empty if they end at 0. */
const SLOT = 4
const [LOW, HIGH, START, END] = [0, 1, 2, 3]
const FIRST_SLOTS = 512

/**
 * The items of each distinct token, found by its bytes, which spares cutting each token out of its text to ask a
 * `Map`. Like notes, tokens are known by two 32-bit hashes, which resist accidents and not attackers.
 */
export class TokenTable<Item> {
  private slots = new Int32Array(FIRST_SLOTS * SLOT)
  private size = 0
  private readonly items: Item[] = []

  constructor(private readonly read: (token: string) => readonly Item[]) {}

  /** Adds the items of the token from `start` to `end` to `list`. `bytes` are those of `text`, which is ASCII. */
  append(list: Item[], text: string, bytes: Uint8Array, start: number, end: number): void {
    let low = 0
    let high = end - start
    for (let at = start; at < end; at++) {
      low = Math.imul(low ^ bytes[at]!, FNV_PRIME)
      high = Math.imul(high ^ bytes[at]!, MURMUR_MULTIPLIER)
      high ^= high >>> 15
    }
    let slot = this.slotOf(low, high)
    if (this.slots[slot + END] === 0) slot = this.add(low, high, this.read(text.slice(start, end)))
    const { slots, items } = this
    for (let at = slots[slot + START]!; at < slots[slot + END]!; at++) list.push(items[at]!)
  }

  /** The slot that holds these hashes, else the empty one that would. */
  private slotOf(low: number, high: number): number {
    const { slots } = this
    const mask = slots.length - 1
    for (let slot = Math.imul(high, SLOT) & mask; ; slot = (slot + SLOT) & mask) {
      if (slots[slot + END] === 0 || (slots[slot + LOW] === low && slots[slot + HIGH] === high)) return slot
    }
  }

  private add(low: number, high: number, items: readonly Item[]): number {
    if (3 * SLOT * ++this.size > 2 * this.slots.length) this.grow()
    const start = this.items.length
    return this.fill(low, high, start, this.items.push(...items))
  }

  private fill(low: number, high: number, start: number, end: number): number {
    const { slots } = this
    const slot = this.slotOf(low, high)
    slots[slot + LOW] = low
    slots[slot + HIGH] = high
    slots[slot + START] = start
    slots[slot + END] = end
    return slot
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Int32Array(4 * old.length)
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + END]! > 0)
        this.fill(old[slot + LOW]!, old[slot + HIGH]!, old[slot + START]!, old[slot + END]!)
    }
  }
}
