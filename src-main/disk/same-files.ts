import { type BigIntStats, fstatSync, statSync } from 'node:fs'

/** Those of `targets` that are one of the files at `locations`, under whatever name or link. */
export function sameFiles(targets: readonly string[], locations: readonly string[]): string[] {
  const identities = new Set(locations.flatMap((location) => identityOf(location) ?? []))
  return targets.filter((target) => identities.has(identityOf(target) ?? ''))
}

/** True where standard output is redirected to the file at `location`, which is then also `/dev/stdout`. */
export function isStandardOutput(location: string): boolean {
  const identity = identityOf(location)
  return identity !== null && identity === identityIn(fstatSync(process.stdout.fd, { bigint: true }))
}

function identityOf(location: string): string | null {
  try {
    return identityIn(statSync(location, { bigint: true }))
  } catch {
    return null
  }
}

/** A pipe or a terminal has none, since writing to it replaces nothing. */
function identityIn(stats: BigIntStats): string | null {
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : null
}
