import { distinct, groupBy } from '../../../base/collections'
import type { Entry } from '../../../model/catalog'
import { creditedIds } from '../../../model/credits'
import type { ParsedEntry } from '../../../model/file'
import { type DraftNote, type NotesDocument, notesOf } from '../../document/document'
import { dependencyBlocks } from '../../formats/markdown-parts'
import type { ToolNote } from '../plan/plan'
import { isRefiled } from '../plan/refiled'
import type { Placed, ReleasePart } from '../style/layout'
import type { Shelf } from '../style/sections'
import type { Style } from '../style/style'
import { headingLevelOf } from '../syntax/heading-level'
import { Body } from './body'
import { closed, movedOn } from './link-definitions'
import { isProse, type NoteWriter } from './note-lines'
import { closesEverySection, headingsKeptWith, isScaffolding } from './scaffolding'
import type { Surroundings } from './surroundings'

/** The pending notes of a file, parted into the new release and what waits for a later one. */
export interface Filled {
  readonly released: Body
  readonly waiting: Body
  /** How many notes wait. */
  readonly left: number
}

/** The file is read again for the write, so its entries are known by what they say. */
const keyOf = (entry: ParsedEntry | Entry): string => `${entry.digest} ${creditedIds(entry).join()}`

const shelfOf = (example: ReleasePart): Shelf => ({
  titles: example.under.map(({ name, part }) => ({ name, lines: part.lines })),
  example,
})

function hasSection(release: Placed, name: string): boolean {
  return release.parts().some(({ type, lines }) => type === 'heading' && lines.join().includes(name))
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
  const shelfFor = (note: DraftNote, original: ReleasePart | undefined): Shelf => {
    const entry = note.origin?.entry
    if (original && !isRefiled(note)) return shelfOf(original)
    if (note.neighbour) return shelfBeside(note.neighbour)
    if (isProse(note) && entry?.section.length === 0) return { titles: [] }
    return style.shelfFor(note.kind, note.actionRequired, entry && !isRefiled(note) ? entry.section : [])
  }
  for (const note of notes.filter(({ id }) => !placed.has(id))) {
    const entry = note.origin?.entry
    const original = originals.get(note) ?? (entry && inEarlier.get(keyOf(entry))?.[0])
    const shelf = shelfFor(note, original)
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
    const level = headingLevelOf(style.shelfFor('fix', false, []).titles[0]?.lines[0] ?? '') || 3
    const blocks = dependencyBlocks(document, level)
    if (blocks.length > 0) released.close({ type: 'prose', lines: writer.paragraphs(blocks.join('\n\n')) })
  }
  return { released, waiting, left }
}
