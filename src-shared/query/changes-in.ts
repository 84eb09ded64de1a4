import { distinct } from '../base/collections'
import type { Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'

/** The changes that these releases announce, each once, in order of first mention. */
export function changesIn({ clustering }: Review, releases: readonly Release[]): Change[] {
  return distinct(releases.flatMap((release) => release.entries.map((entry) => clustering.changeOf(entry))))
}
