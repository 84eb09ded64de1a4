/** The value at `key`, made and stored first if the map lacks it. */
export function getOrCreate<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  create: () => NoInfer<V>,
): V {
  let value = map.get(key)
  if (value === undefined) {
    value = create()
    map.set(key, value)
  }
  return value
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) addTo(groups, keyOf(item), item)
  return groups
}

/** Adds an item to the list at `key`, starting the list if the map has none. */
export function addTo<T, K>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)]
}

/** The first item for each key, in order. */
export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const firsts = new Map<unknown, T>()
  for (const item of items) getOrCreate(firsts, keyOf(item), () => item)
  return [...firsts.values()]
}

/** Computes once for each object, and holds the result only while that object lives. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>()
  return (key) => getOrCreate(results, key, () => compute(key))
}

/** Orders by code unit, so that output is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

/** The first item of the largest group, so that a tie goes to the earlier. */
export function commonest<T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown = (item) => item,
): T | undefined {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length)[0]?.[0]
}
