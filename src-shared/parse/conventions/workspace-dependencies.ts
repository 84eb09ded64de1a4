import { inlineText } from '../../markup/plain-text'
import type { ParsedDependency } from '../../model/file'
import { type Block, isItem, leadOf } from '../blocks/block'
import type { Convention } from './convention'

/** Changesets' `Updated dependencies [a1b2c3d]:`, and release-please's line. */
const ANNOUNCEMENT =
  /^(?:Updated dependencies(?: ?\\?\[[^]*\])?:?|The following workspace dependencies were updated)$/
/** `@acme/core@2.0.0`, `@acme/core bumped from 1.0.0 to 2.0.0`. */
const BUMP = /^(@?[\w./-]+)(?:@| bumped (?:from (\S+) )?to )([\^~]?\d\S*)$/
const CHANGESET_SECTION = 'Patch Changes'

/** A monorepo's tool lists the sibling packages that were released together. */
export const workspaceDependencies: Convention = (block, walker) => {
  if (block.type !== 'item') return 0
  const lead = leadOf(block)
  const isGenerated = walker.section.name === CHANGESET_SECTION
  const isAnnounced = ANNOUNCEMENT.test(lead)
  if (!isAnnounced && !(isGenerated && BUMP.test(lead.replaceAll('`', '')))) return 0
  const bumps = bumpsIn(block)
  // Written by a person, "Updated dependencies" is a note.
  if (bumps.length === 0 && !lead.includes('[')) return 0
  walker.passOver(block, 'dependency')
  for (const bump of bumps) walker.bumps.push(bump)
  return 1
}

function bumpsIn(block: Block): ParsedDependency[] {
  if (!isItem(block)) return []
  const [, name, from = null, to] = BUMP.exec(inlineText(leadOf(block))) ?? []
  const below = block.children.flatMap(bumpsIn)
  return name && to ? [{ name, from, to, line: block.line }, ...below] : below
}
