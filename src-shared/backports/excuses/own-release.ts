import { isReleasing } from '../../coverage/work/releasing'
import { isInSeries } from '../branches/branch'
import type { ExcuseRule } from './excuse'

/** `Acme 7.2.5`, `Acme 7.4 RC1`, `Preparing for 8.0.1 release`: a version with a word or two around it. */
const NAMES_VERSION = /^(?:\S+ ){1,2}v?(\d+\.\d+)\S*(?: \S+)?$/

/** Each branch makes its own releases. */
export const ownRelease: ExcuseRule =
  () =>
  ({ kind, holders, trail: { original, changes, works } }) => {
    const version =
      changes.length === 0 && kind === 'other' ? NAMES_VERSION.exec(original?.subject ?? '')?.[1] : undefined
    const isOwn =
      version !== undefined && holders.some(({ series }) => series !== null && isInSeries(series, version))
    // The pull request that merges a release back may be titled anything.
    return isOwn || (changes.length === 0 && works.some(isReleasing))
      ? 'It is part of making a release.'
      : null
  }
