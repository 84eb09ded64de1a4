import type { Ref } from '../../model/file'
import { isSameRef, refKeyOf } from '../evidence/references'
import type { WeighedEntry } from '../evidence/weighed-entry'
import type { Groups } from './groups'
import type { ScoredLink } from './score-pair'

/** One changeset in several packages: the reference and the words must both agree. */
export function linkAcrossProjects(notes: readonly WeighedEntry[], groups: Groups): ScoredLink[] {
  const firsts = new Map<string, { note: WeighedEntry; ref: Ref }>()
  const links: ScoredLink[] = []
  for (const note of notes) {
    const { words, specifics, placeholder } = note.wording.reading
    const credits = placeholder ? [] : note.credits
    const terms =
      credits.length > 0
        ? words
            .filter((word) => word.type !== 'filler')
            .map((word) => word.term)
            .join(' ')
        : ''
    for (const ref of credits) {
      // Every repository has a #1, and many call it "Initial release".
      if (specifics === 0 && ref.type !== 'commit' && ref.url === null) continue
      const key = `${refKeyOf(ref)} ${terms}`
      const first = firsts.get(key)
      if (!first) firsts.set(key, { note, ref })
      else if (
        first.note.entry.release.project !== note.entry.release.project &&
        isSameRef(first.ref, ref) &&
        !groups.together(first.note, note) &&
        groups.join(first.note, note) === null
      ) {
        links.push({
          notes: [first.note, note],
          score: 1,
          reason: 'One change in several projects: the same reference and words',
        })
      }
    }
  }
  return links
}
