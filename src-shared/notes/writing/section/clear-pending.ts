import { UNRELEASED } from '../../../model/version'
import type { NotesDocument } from '../../document/document'
import { releaseHeadOf } from '../style/heading'
import { layoutOf } from '../style/layout'
import { learnStyle } from '../style/style'
import { applySplices } from '../syntax/lines'
import { Body } from './body'
import { accountedIn } from './fill-section'
import type { Changelog } from './insert-release'

/** A file without the pending notes that a draft has released into another one. */
export function clearPending({ path, text }: Changelog, document: NotesDocument): string {
  const layout = layoutOf(path, text)
  const pending = layout.releases.find(({ version }) => version === UNRELEASED)
  if (!pending) return text
  const start = pending.start + releaseHeadOf(layout, pending).length
  const parts = pending.parts().filter((part) => part.start >= start)
  const isAccounted = accountedIn(document, path)
  const usedHeadings = new Set(parts.flatMap(({ under }) => under.map(({ part }) => part)))
  const waiting = new Body(learnStyle(layout, [pending]))
  for (const part of parts) if (!isAccounted(part) && !usedHeadings.has(part)) waiting.carry(part)
  return applySplices(text, [{ start, endExclusive: pending.endExclusive, lines: waiting.lines() }])
}
