import type { Advisory, ParsedDependency, ParsedEntry } from '../model/file'
import type { Block, Span, Warn } from './blocks/block'
import { CONVENTIONS } from './conventions'
import type { Boilerplate, Walker } from './conventions/convention'
import type { WrittenDate } from './dates/date'
import { buildEntry, type Note, type NoteContext } from './notes/build-entry'
import type { Section } from './notes/section'

/** Lines that are neither entries nor dependencies, and why. */
export interface PassedOver extends Span {
  readonly as: Boilerplate
}

export interface FileContext extends NoteContext {
  readonly warn: Warn
  readonly root: Section
  readonly passedOver: PassedOver[]
}

/** Reads the blocks of one release, offering each to the conventions in turn. */
export class ReleaseWalker implements Walker {
  entries: ParsedEntry[] = []
  readonly dependencies: ParsedDependency[] = []
  /** Changed dependencies whose earlier version may be left unsaid. */
  readonly bumps: ParsedDependency[] = []
  section: Section
  date: WrittenDate | null = null
  follows: string | null = null
  withdrawn = false
  awaitsDate = false
  private paragraphs: Block[] = []
  private paragraphSection: Section
  private lastNote: Note | null = null
  /** The note that the paragraphs go on from. */
  private resumed: Note | null = null
  private lastStray: Block | null = null

  constructor(
    private readonly file: FileContext,
    readonly isScrap: boolean,
    readonly version: string | null = null,
  ) {
    this.section = this.paragraphSection = file.root
  }

  walk(blocks: readonly Block[]): void {
    let index = 0
    for (let block; (block = blocks[index]);) {
      let taken = 0
      for (const convention of CONVENTIONS) if ((taken = convention(block, this, blocks, index))) break
      if (!taken) this.stray(block, blocks[index - 1])
      index += taken || 1
    }
    this.endProse()
  }

  get isInProse(): boolean {
    return this.paragraphs.length > 0
  }

  addNote(note: Note, advisory?: Advisory): void {
    this.endProse()
    const entry = buildEntry(note, this.file)
    this.lastNote = entry.text && !advisory ? note : null
    if (advisory) this.entries.push({ ...entry, kind: 'security', advisory })
    else if (entry.text) this.entries.push(entry)
    else this.passOver(note, 'markup')
  }

  addProse(block: Block): void {
    this.paragraphs.push(block)
    this.paragraphSection = this.section
  }

  resumeNote(block: Block): boolean {
    if (this.isInProse || this.lastNote?.endLine !== block.endLine) return false
    this.resumed = this.lastNote
    this.entries.pop()
    return true
  }

  endProse(): void {
    const blocks = this.paragraphs
    const [first, last] = [blocks[0], blocks.at(-1)]
    if (!first || !last) return
    const start = this.resumed ?? {
      blocks: [],
      section: this.paragraphSection,
      prose: true,
      line: first.line,
    }
    this.paragraphs = []
    this.resumed = null
    this.addNote({ ...start, blocks: [...start.blocks, ...blocks], endLine: last.endLine })
  }

  addDependency(dependency: ParsedDependency, span: Span): void {
    this.dependencies.push(dependency)
    this.passOver(span, 'dependency')
  }

  passOver({ line, endLine }: Span, as: Boilerplate): void {
    if (as !== 'markup') this.endProse()
    this.file.passedOver.push({ line, endLine, as })
  }

  /** One warning covers stray blocks in a row. */
  private stray(block: Block, previous: Block | undefined): void {
    if (!previous || previous !== this.lastStray)
      this.file.warn(block.line, 'This text belongs to no note, and was left out.')
    this.lastStray = block
    this.passOver(block, 'stray')
  }
}
