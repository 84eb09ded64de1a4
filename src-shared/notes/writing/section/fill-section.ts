import { distinct, groupBy } from '../../../base/collections'
import type { Entry } from '../../../model/catalog'
import { creditedIds } from '../../../model/credits'
import type { ParsedEntry } from '../../../model/file'
import { isAdornment } from '../../../parse/readers/adornment'
import { isDecided } from '../../../triage/decisions'
import { type DraftNote, type NotesDocument, notesOf } from '../../document/document'
import { dependencyBlocks } from '../../formats/markdown-parts'
import type { ToolNote } from '../plan/plan'
import type { Placed, ReleasePart, SectionHeading } from '../style/layout'
import type { Shelf } from '../style/sections'
import type { Style } from '../style/style'
import { Body } from './body'
import { closed, definesUnreleased, hasOpenRange, movedOn } from './link-definitions'
import { isProse, type NoteWriter } from './note-lines'
import type { Surroundings } from './surroundings'

/** The pending notes of a file, parted into the new release and what waits for a later one. */
export interface Filled {
  readonly released: Body
  readonly waiting: Body
  /** How many notes wait. */
  readonly left: number
}

/** A comment, which speaks to those who add pending notes: `<!-- Add yours here -->`, `.. Add yours`, `// Add yours`. */
const COMMENT = /^\s*(?:<!--|\.\. (?!_|\S+::)|\/\/)/
/** Words that point to where the next notes wait: `See the fragments in changelog.d`. */
const ABOUT_PENDING = /\b(?:unreleased|upcoming|fragments?|changelog\.d)\b/i
/** The `### ` of a section's heading. */
const HASHES = /^#+(?= )/

/** The file is read again for the write, so its entries are known by what they say. */
const keyOf = (entry: ParsedEntry | Entry): string => `${entry.digest} ${creditedIds(entry).join()}`

const shelfOf = (example: ReleasePart): Shelf => ({
  titles: example.under.map(({ name, part }) => ({ name, lines: part.lines })),
  example,
})

function hasSection(release: Placed, name: string): boolean {
  return release.parts().some(({ type, lines }) => type === 'heading' && lines.join().includes(name))
}

function isRefiled({ origin, kind, actionRequired, neighbour }: DraftNote): boolean {
  if (!origin) return true
  if (neighbour) return neighbour !== origin.entry
  const { decision, entry } = origin
  return (
    (isDecided(decision, 'kind') && kind !== entry.kind) ||
    (isDecided(decision, 'actionRequired') && actionRequired !== entry.actionRequired)
  )
}

/** Tells the notes of one file that a draft announces, folds, hides or drops. One that it leaves out waits. */
export function accountedIn(document: NotesDocument, path: string): (part: ReleasePart) => boolean {
  const gone = document.omissions.filter(({ absence }) => absence !== 'leftOut').map(({ note }) => note)
  const entries = [...notesOf(document), ...gone].flatMap(({ origin }) => origin?.entries ?? [])
  const keys = new Set(entries.filter(({ file }) => file === path).map(keyOf))
  return ({ entry }) => entry !== undefined && keys.has(keyOf(entry))
}

/**
 * Pending text stays as it was typed, and in its order, wherever the draft leaves it alone. Notes from elsewhere
 * join it, and those of the file's pre-releases keep their lines too.
 */
export function fillSection(
  document: NotesDocument,
  path: string,
  pending: readonly ReleasePart[],
  around: Surroundings,
  style: Style,
  writer: NoteWriter,
  ofTool: readonly ToolNote[] = [],
): Filled {
  const notes = notesOf(document)
  const drawnOn = new Set(notes.map(({ origin }) => origin?.entry.release.version))
  const earlier = around.releases.filter((each) => each !== around.pending && drawnOn.has(each.version))
  const isAccounted = accountedIn(document, path)
  const withEntries = (parts: readonly ReleasePart[]): Map<string, ReleasePart[]> =>
    groupBy(parts.filter(isAccounted), ({ entry }) => keyOf(entry!))
  const [inPending, inEarlier] = [
    withEntries(pending),
    withEntries(earlier.flatMap((release) => release.parts())),
  ]

  const originals = new Map(
    notes.map((note) => [note, note.origin ? inPending.get(keyOf(note.origin.entry))?.shift() : undefined]),
  )
  const inPlace = notes.filter((note) => originals.get(note) && !isRefiled(note))
  const occupants = new Map<ReleasePart, DraftNote>()
  // Notes that the user has ordered trade places within their section.
  for (const own of groupBy(
    inPlace,
    (note) => `${isProse(note)} ${originals.get(note)!.under.at(-1)?.part.start}`,
  ).values()) {
    const places = own.map((note) => originals.get(note)!)
    if (own.some(({ position, highlight }) => position !== null || highlight))
      places.sort((a, b) => a.start - b.start)
    for (const [at, place] of places.entries()) occupants.set(place, own[at]!)
  }

  const [released, waiting] = [new Body(style), new Body(style)]
  const usedHeadings = new Set(pending.flatMap(({ under }) => under.map(({ part }) => part)))
  // A heading keeps its place for a note that was moved under it, though its own notes may be gone.
  const moved = notes.filter((note) => note.neighbour && !ofTool.some((each) => each.note.id === note.id))
  const neighbours = new Set(moved.map(({ neighbour }) => keyOf(neighbour!)))
  let left = 0
  for (const [at, part] of pending.entries()) {
    const note = occupants.get(part)
    if (note) released.carry(part, writer.linesOf(note, shelfOf(part), originals.get(note)))
    else if (part.entry) {
      if (neighbours.delete(keyOf(part.entry))) released.carryHeadings(part)
      if (isAccounted(part)) continue
      waiting.carry(part)
      left++
    } else if (!usedHeadings.has(part)) {
      const headed = { ...part, under: headingsKeptWith(pending, at) }
      const [stays, isShared] = [isScaffolding(pending, at), closesEverySection(pending, at)]
      if (!stays)
        released.carry(headed, isShared ? part.lines.map((line) => closed(line, around)) : undefined)
      if (stays || (isShared && !around.same))
        waiting.carry(headed, isShared ? part.lines.map((line) => movedOn(line, around)) : undefined)
    }
  }

  const placed = new Set(inPlace.map(({ id }) => id))
  const order = distinct(ofTool.flatMap(({ titles }) => titles.map((name) => name.toLowerCase())))
  for (const { note, titles, text } of ofTool.filter((each) => !placed.has(each.note.id))) {
    // A type whose words are hidden is listed by its issues only where earlier releases have that list.
    if (text === '' && !around.neighbours.some((release) => hasSection(release, titles.at(-1)!))) continue
    const shelf = style.shelfNamed(titles)
    const lines = writer.linesOf(note, shelf, undefined, text)
    released.shelve({ type: 'note', lines }, shelf, (name) => order.indexOf(name.toLowerCase()))
  }
  for (const { note } of ofTool) placed.add(note.id)
  const shelfBeside = (neighbour: Entry): Shelf => {
    const { kind, section } = neighbour
    const part = [...pending, ...earlier.flatMap((release) => release.parts())].find(
      ({ entry }) => entry && keyOf(entry) === keyOf(neighbour),
    )
    if (part) return { ...shelfOf(part), example: neighbour.prose ? undefined : part }
    return section.length === 0 ? { titles: [] } : style.shelfFor(kind, false, section)
  }
  const places = new Map([...occupants].map(([place, note]) => [note, place]))
  const followerOf = (note: DraftNote): ReleasePart | undefined => {
    const next = notes.slice(notes.indexOf(note)).find((each) => places.has(each))
    return next && places.get(next)
  }
  for (const note of notes.filter(({ id }) => !placed.has(id))) {
    const entry = note.origin?.entry
    const original = originals.get(note) ?? (entry && inEarlier.get(keyOf(entry))?.[0])
    const section = entry && !isRefiled(note) ? entry.section : []
    const isOpening = isProse(note) && entry?.section.length === 0
    const shelf =
      original && !isRefiled(note)
        ? shelfOf(original)
        : note.neighbour
          ? shelfBeside(note.neighbour)
          : isOpening
            ? { titles: [] }
            : style.shelfFor(note.kind, note.actionRequired, section)
    released.shelve(
      { type: isProse(note) ? 'prose' : 'note', lines: writer.linesOf(note, shelf, original) },
      shelf,
      style.rankOf,
      note.position === null ? undefined : followerOf(note),
    )
  }

  const introduction = document.draft.introduction.trim()
  if (introduction) released.open({ type: 'prose', lines: writer.paragraphs(introduction) })
  if (!pending.some(({ type }) => type === 'dependency')) {
    const level = HASHES.exec(style.shelfFor('fix', false, []).titles[0]?.lines[0] ?? '')?.[0].length ?? 3
    const blocks = dependencyBlocks(document, level)
    if (blocks.length > 0) released.close({ type: 'prose', lines: writer.paragraphs(blocks.join('\n\n')) })
  }
  return { released, waiting, left }
}

/** Comments, empty sections and "Nothing yet" are there for the next notes, and stay. */
function isScaffolding(parts: readonly ReleasePart[], at: number): boolean {
  const { type, lines } = parts[at]!
  if (type === 'markup') return COMMENT.test(lines[0]!) || definesUnreleased(lines[0]!)
  if (type === 'signpost') return ABOUT_PENDING.test(lines.join(' '))
  if (type !== 'heading') return type === 'placeholder' || type === 'preamble'
  const next = parts.findIndex((part, index) => index > at && part.type !== 'markup')
  const below = parts[next]
  if (!below) return true
  if (below.type !== 'heading') return !below.entry && isScaffolding(parts, next)
  const depthOf = (part: ReleasePart): number => HASHES.exec(part.lines[0]!)?.[0].length ?? 0
  return depthOf(below) <= depthOf(parts[at]!) || isScaffolding(parts, next)
}

/** A rule that parts the releases, or a link to their commits. The release and the notes to come each need one. */
function closesEverySection(parts: readonly ReleasePart[], at: number): boolean {
  const { type, lines } = parts[at]!
  if (type === 'markup' && at === parts.length - 1 && isAdornment(lines[0])) return true
  return (type === 'signpost' || type === 'release-fact') && lines.some(hasOpenRange)
}

/** The headings of what opens a section of notes, or holds a place in it. It makes no sense without them. */
function headingsKeptWith(parts: readonly ReleasePart[], at: number): readonly SectionHeading[] {
  const above = parts.slice(0, at + 1)
  const heading = above.findLast(({ type }) => type === 'heading')
  const opens = above.findLast(({ type, entry }) => type === 'heading' || entry) === heading
  if (!opens && parts[at]!.type !== 'placeholder') return []
  const isHeading = ({ part }: SectionHeading): boolean => part === heading
  const { under = [] } = parts.find((part) => part.under.some(isHeading)) ?? {}
  return under.slice(0, under.findIndex(isHeading) + 1)
}
