import { groupBy, memoize } from '../base/collections'
import type { Change } from '../model/change'
import { compareParsedVersions } from '../model/version'
import { bumpIn } from './bumps'
import type { Upgrade } from './upgrade'

/**
 * The target's first bump that goes at least as far as one that it does not announce. Relations follow one line of
 * releases, so they do not tell that Go 1.22.9 on the old branch is no loss beside Go 1.24.4 on the new.
 */
export function overtakerOf(upgrade: Upgrade, change: Change): Change | undefined {
  const bump = bumpIn(change)
  if (!bump || bump.saysMore) return undefined
  return gainedBySubject(upgrade)
    .get(bump.subject)
    ?.find((other) => compareParsedVersions(bumpIn(other)!.version, bump.version) >= 0)
}

const gainedBySubject = memoize(({ gained }: Upgrade) => groupBy(gained, (change) => bumpIn(change)?.subject))
