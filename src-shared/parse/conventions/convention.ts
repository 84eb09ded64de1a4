import type { Advisory, ParsedDependency, ParsedEntry } from '../../model/file'
import type { Block, Span } from '../blocks/block'
import type { WrittenDate } from '../dates/date'
import type { Note } from '../notes/build-entry'
import type { Section } from '../notes/section'

/** What a line can be other than part of an entry. `stray` is reported to the user. */
export type Boilerplate =
  | 'heading'
  | 'dependency'
  | 'markup'
  | 'preamble'
  | 'afterword'
  | 'release-fact'
  | 'contents'
  | 'downloads'
  | 'contributors'
  | 'statistics'
  | 'signpost'
  | 'placeholder'
  | 'stray'

/** The release being read, as a convention sees it. */
export interface Walker {
  readonly version: string | null
  section: Section
  date: WrittenDate | null
  follows: string | null
  withdrawn: boolean
  awaitsDate: boolean
  readonly entries: readonly ParsedEntry[]
  readonly bumps: ParsedDependency[]
  /** Nothing names a version, so paragraphs may be anything that was pasted. */
  readonly isScrap: boolean
  readonly isInProse: boolean
  walk(blocks: readonly Block[]): void
  addNote(note: Note, advisory?: Advisory): void
  /** Adjacent blocks make one entry. */
  addProse(block: Block): void
  /** Makes the prose that follows a part of the last note, if that ends with `block`. Says whether it does. */
  resumeNote(block: Block): boolean
  endProse(): void
  addDependency(dependency: ParsedDependency, span: Span): void
  passOver(span: Span, as: Boilerplate): void
}

/** Reads `block`, which is `blocks[index]`, and returns how many blocks it took: 0 if this is not its kind. */
export type Convention = (block: Block, walker: Walker, blocks: readonly Block[], index: number) => number

/** A convention that only recognises one block of boilerplate. */
export function boilerplate(as: Boilerplate, test: (block: Block, walker: Walker) => boolean): Convention {
  return (block, walker) => {
    if (!test(block, walker)) return 0
    walker.passOver(block, as)
    return 1
  }
}
