/** `name`, or `name (2)` where that is taken. */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name
  for (let number = 2; taken.has(candidate); number++) candidate = `${name} (${number})`
  return candidate
}
