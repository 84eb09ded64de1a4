import { statSync } from 'node:fs'
import { join } from 'node:path'

/** Those of `targets` that are one of the changelogs at `paths` in `folder`, under whatever name or link. */
export function changelogsAmong(
  targets: readonly string[],
  folder: string,
  paths: readonly string[],
): string[] {
  const changelogs = new Set(paths.flatMap((path) => identityOf(join(folder, path)) ?? []))
  return targets.filter((target) => changelogs.has(identityOf(target) ?? ''))
}

function identityOf(location: string): string | null {
  try {
    const { dev, ino } = statSync(location, { bigint: true })
    return `${dev}:${ino}`
  } catch {
    return null
  }
}
