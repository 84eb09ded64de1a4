import { statSync } from 'node:fs'

/** Those of `targets` that are one of the files at `locations`, under whatever name or link. */
export function sameFiles(targets: readonly string[], locations: readonly string[]): string[] {
  const identities = new Set(locations.flatMap((location) => identityOf(location) ?? []))
  return targets.filter((target) => identities.has(identityOf(target) ?? ''))
}

/** A pipe or a terminal has none, since writing to it replaces nothing. */
function identityOf(location: string): string | null {
  try {
    const stats = statSync(location, { bigint: true })
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : null
  } catch {
    return null
  }
}
