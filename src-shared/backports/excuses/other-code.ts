import { touches } from '../../coverage/work/file-roles'
import type { ExcuseRule } from './excuse'

/** A newer branch's files show that it needs nothing, where history shows only that it has no copy. */
export const otherCode: ExcuseRule =
  ({ layout }) =>
  ({ kind, branch, isHole, isCertain, trail: { original, works, sightings } }) => {
    if (!layout || !isHole || !isCertain || sightings.has(branch)) return null
    const byWork = layout.history.fits[branch.tip!] ?? {}
    const fits = works.flatMap(({ commits }) => byWork[commits[0]!.hash] ?? [])
    if (fits.length === 0 || fits.includes('applies')) return null
    if (fits.every((fit) => fit === 'comments')) return 'It changes only comments.'
    if (fits.includes('present')) return 'No commit on the branch matches it, but the branch has its lines.'
    if (fits.includes('passed')) return 'The branch has the versions that it goes to, or later ones.'
    if (!touches(original!, 'product')) return 'The branch does not have the dependencies that it changes.'
    // What the default branch needed too is likely to be needed between them, and a vulnerability can outlive a rewrite.
    return layout.homeOf(original!).isDefault || kind === 'security'
      ? null
      : 'It was made for an older branch, and the code that it changes is different here, or gone.'
  }
