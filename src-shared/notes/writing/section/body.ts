import type { ReleasePart } from '../style/layout'
import type { Shelf } from '../style/sections'
import type { Style } from '../style/style'
import { blankLines } from '../syntax/lines'

/** Lines of a section that is being put together. */
export interface BodyLines {
  readonly type: ReleasePart['type']
  readonly lines: readonly string[]
  /** The part of the file whose place it has, so that the blank lines around it can stay as they were. */
  readonly place?: ReleasePart
}

interface Branch {
  readonly name: string
  readonly heading: BodyLines | null
  readonly children: (Branch | BodyLines)[]
}

const BULLET = /^\s*[-*+] +/

const isBranch = (child: Branch | BodyLines): child is Branch => 'children' in child

/** What stands below a release's heading: its sections, and the notes in each. */
export class Body {
  private readonly root: Branch = { name: '', heading: null, children: [] }
  private last = this.root

  constructor(private readonly style: Style) {}

  /** Opens the headings that the file has above a part, after all the others, unless they are open. */
  carryHeadings(place: ReleasePart): void {
    if (place.entry || place.under.length > 0) this.last = this.root
    for (const { name, part } of place.under) {
      const open = this.last.children.at(-1)
      const isOpen = open && isBranch(open) && open.heading?.place === part
      const branch = isOpen ? open : { name, heading: { ...part, place: part }, children: [] }
      if (!isOpen) this.last.children.push(branch)
      this.last = branch
    }
  }

  /** Adds a part that the file has already, after all the others and under the headings that it had. */
  carry(place: ReleasePart, lines = place.lines): void {
    this.carryHeadings(place)
    if (place.type === 'heading') this.last = { name: '', heading: null, children: [] }
    if (place.type === 'heading') this.root.children.push(this.last)
    this.last.children.push({ type: place.type, lines, place })
  }

  /** Adds a note to its section, which is opened in its usual place if need be. It goes above `follower`, if that is there. */
  shelve(piece: BodyLines, { titles }: Shelf, rankOf = this.style.rankOf, follower?: ReleasePart): void {
    const { rankOfTag } = this.style
    let branch = this.root
    for (const { name, lines } of titles) {
      const { children } = branch
      const open = children.filter(isBranch).find((child) => child.name.toLowerCase() === name.toLowerCase())
      branch = open ?? { name, heading: { type: 'heading', lines }, children: [] }
      if (open) continue
      const next = children.findIndex(
        (child) => isBranch(child) && (!child.heading || rankOf(child.name) > rankOf(name)),
      )
      children.splice(next < 0 ? children.length : next, 0, branch)
    }
    const tagRank = ({ lines }: BodyLines): number => rankOfTag(lines[0]?.replace(BULLET, '') ?? '')
    // Below a subsection, a note would be read as part of that. Paragraphs introduce a list.
    const isAbove = (child: Branch | BodyLines): boolean =>
      !isBranch(child) &&
      (child.type === 'prose' ||
        (child.type === 'note' && piece.type === 'note' && tagRank(child) <= tagRank(piece)))
    const firstBranch = branch.children.findIndex(isBranch)
    const own = firstBranch < 0 ? branch.children : branch.children.slice(0, firstBranch)
    const chosen = follower ? own.findIndex((child) => !isBranch(child) && child.place === follower) : -1
    branch.children.splice(chosen < 0 ? own.findLastIndex(isAbove) + 1 : chosen, 0, piece)
  }

  open(piece: BodyLines): void {
    this.root.children.unshift(piece)
  }

  close(piece: BodyLines): void {
    this.root.children.push(piece)
  }

  /** With the blank lines that part it from the release's heading. */
  lines(): string[] {
    const piecesOf = (child: Branch | BodyLines): BodyLines[] =>
      isBranch(child)
        ? [...(child.heading ? [child.heading] : []), ...child.children.flatMap(piecesOf)]
        : [child]
    const pieces = piecesOf(this.root)
    return pieces.flatMap((piece, at) => [
      ...blankLines(this.gapAbove(piece, pieces[at - 1])),
      ...piece.lines,
    ])
  }

  private gapAbove({ type, place }: BodyLines, above: BodyLines | undefined): number {
    const was = above?.place
    if (place && was && was.start + was.lines.length + place.gap === place.start) return place.gap
    const usual = this.style.gapBetween(above?.type ?? 'release', type)
    return !above && place && place.gap > 0 ? Math.max(usual, 1) : usual
  }
}
