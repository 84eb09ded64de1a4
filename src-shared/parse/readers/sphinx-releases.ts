import { compareVersions, parseVersion, UNRELEASED } from '../../model/version'
import type { Block, Heading, Item, Reader } from '../blocks/block'
import { credited, releaseHeading, sectionHeading } from './fields'
import { readRestructuredText } from './restructured-text'

/** A bullet that starts with a role: ``- :release:`1.2.0 <2025-03-04>` `` or ``- :bug:`12 major` ``. */
const ROLE = /^([-*] ):(release|bug|feature|support):`([^`]*)`:?/
/** A bullet that is a release. */
export const SPHINX_RELEASE = /^[-*] :release:`/m
/** `1.2.0` and `2025-03-04` in `1.2.0 <2025-03-04>`. */
const VERSION_AND_DATE = /^([^<]*)(?:<(.*)>)?/
/** The `12` of `12 major`. A note with no issue has `-` or `0`. */
const ISSUE = /^[1-9]\d*/
/** The `1.4` of `12 (1.4+)`, the earliest line of releases that has the fix. */
const EARLIEST = /\(([\d.]+)\+\)/
/** Takes the place of a role, so that a bullet with nothing else on its line is still one. */
const STAND_IN = '\u200B'
const SECTIONS = new Map([
  ['bug', 'Fixed'],
  ['feature', 'Features'],
  ['support', 'Other changes'],
])

interface Note {
  readonly blocks: readonly Block[]
  readonly isForPatches: boolean
  readonly earliest: string | null
}

/**
 * The roles of the Sphinx extension `releases`: one list, newest first, in which releases stand among the notes.
 * A fix goes out in the next releases, of every branch. Other work waits for a release whose last number is 0.
 */
export const readSphinxReleases: Reader = (text, warn) => {
  const lines = text.split('\n')
  const blocks = readRestructuredText(
    lines.map((line) => line.replace(ROLE, `$1${STAND_IN}`)).join('\n'),
    warn,
  )
  const releases: Block[][] = []
  let waiting: Note[] = []
  /** The notes of the releases that stand in a row, which stay on offer until the row ends. */
  const taken = new Set<Note>()
  const untaken = (): Note[] => waiting.filter((note) => !taken.has(note))

  for (const block of blocks.toReversed()) {
    if (block.type !== 'item') continue
    const [, , role = 'bug', argument = ''] = ROLE.exec(lines[block.line - 1] ?? '') ?? []
    const [, title = '', date] = VERSION_AND_DATE.exec(argument) ?? []
    const heading = role === 'release' ? releaseHeading({ title, date }, block.line) : null
    if (heading) {
      const notes = waiting.filter((note) => isFor(note, heading))
      for (const note of notes) taken.add(note)
      releases.push([heading, ...blocksOf(notes)])
    } else {
      if (taken.size > 0) waiting = untaken()
      taken.clear()
      waiting.push(noteOf(block, role, argument))
    }
  }
  const pending = blocksOf(untaken())
  const heading = pending[0] && releaseHeading({ title: UNRELEASED }, pending[0].line)
  return [...(heading ? [heading, ...pending] : []), ...releases.reverse().flat()]
}

function isFor({ isForPatches, earliest }: Note, { release }: Heading): boolean {
  const version = release?.version ?? ''
  return (isForPatches || !parseVersion(version)?.numbers[2]) && compareVersions(earliest, version) <= 0
}

function blocksOf(oldestFirst: readonly Note[]): Block[] {
  return oldestFirst.toReversed().flatMap(({ blocks }) => blocks)
}

function noteOf(item: Item, role: string, argument: string): Note {
  const issue = ISSUE.exec(argument)?.[0]
  const words = item.children.map((child) =>
    child.type === 'paragraph' ? { ...child, text: child.text.replace(STAND_IN, '').trim() } : child,
  )
  const children = credited(words, issue ? [`#${issue}`] : [], item)
  return {
    blocks: [sectionHeading(SECTIONS.get(role) ?? 'Other changes', item.line), { ...item, children }],
    isForPatches: role === 'bug' ? !argument.includes('major') : argument.includes('backported'),
    earliest: EARLIEST.exec(argument)?.[1] ?? null,
  }
}
