import { compareVersions, UNRELEASED } from '@shared/model/version'
import type { Source } from '../folder/discover'

/** `1.27` in `CHANGELOG-1.27.md`, `1.7.0-rc.1` in `v1.7.0-rc.1.md`. */
const VERSION_IN_PATH = /(?<!\d)\d+(?:\.\d+)+(?:-[a-z]+\.?\d+)?/i

/** The newest notes are the ones that people came for. A file named for no version is the current one. */
export function inReadingOrder(sources: readonly Source[]): Source[] {
  return sources
    .map((source) => ({ source, version: VERSION_IN_PATH.exec(source.path)?.[0] ?? UNRELEASED }))
    .sort((a, b) => compareVersions(b.version, a.version))
    .map(({ source }) => source)
}
