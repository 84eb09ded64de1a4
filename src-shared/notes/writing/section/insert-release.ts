import { count } from '../../../base/count'
import { InputError } from '../../../base/errors'
import { UNRELEASED } from '../../../model/version'
import { notesOf } from '../../document/document'
import type { Publication, ToolOutput } from '../plan/plan'
import { completed, headingLike, releaseHeadOf } from '../style/heading'
import { type ChangelogLayout, layoutOf } from '../style/layout'
import { learnStyle } from '../style/style'
import { applySplices } from '../syntax/lines'
import { refuseIfOther } from './already-there'
import { fillSection } from './fill-section'
import { closed, newDefinitions, withUnreleasedMovedOn } from './link-definitions'
import { NoteWriter } from './note-lines'
import { placeSection } from './place-section'
import { type Surroundings, surroundingsOf } from './surroundings'

export interface Changelog {
  readonly path: string
  readonly text: string
}

export interface Inserted {
  /** The whole changelog. It is the same as before if the release was there already. */
  readonly text: string
  /** What was added, with `\n` for line ends. */
  readonly section: string
  readonly warnings: readonly string[]
}

/**
 * Puts a release into a changelog, or throws an `InputError` that says why it cannot. A changelog with no release
 * yet takes its style from `forerunner`.
 */
export function insertRelease(
  { path, text }: Changelog,
  publication: Publication,
  tool: ToolOutput = {},
  forerunner?: Changelog,
): Inserted {
  const { version, document } = publication
  const layout = layoutOf(path, text)
  const around = surroundingsOf(layout, publication, forerunner && layoutOf(forerunner.path, forerunner.text))
  const { same, pending, model, neighbours, higher } = around
  if (same && !same.awaitsDate) {
    refuseIfOther(layout, same, publication)
    return { text, section: '', warnings: [] }
  }

  const style = learnStyle(model, neighbours.length === 0 && pending ? [pending] : neighbours)
  const writer = new NoteWriter(layout, style, document.draft)
  const pendingHead = pending ? releaseHeadOf(layout, pending) : []
  const headEnd = (pending?.start ?? 0) + pendingHead.length
  const moves = takesPending(path, around, publication)
  const parts = moves ? pending!.parts().filter(({ start }) => start >= headEnd) : []
  const { released, waiting, left } = fillSection(document, path, parts, around, style, writer, tool.notes)
  if (same && left > 0) {
    throw new InputError(
      `Nothing was written: ${path} already has ${version}, at line ${same.line}, with ${count(left, 'note')} that the draft neither includes nor drops.`,
    )
  }

  const definitions = newDefinitions(layout, around, [...writer.definitions.values()])
  if (definitions.own.length > 0) released.close({ type: 'prose', lines: definitions.own })
  const usual = tool.heading?.trim().split('\n') ?? headingLike(model, neighbours, around.stamp, pendingHead)
  const ownHead = pendingHead.map((line) => closed(line, around))
  const head = same?.version ? completed(ownHead, same.version, around.stamp, usual) : usual
  const section = tool.section?.trim().split('\n') ?? [...head, ...released.lines()]
  const splices = placeSection(layout, around, {
    section,
    waiting: moves ? waiting.lines() : layout.lines.slice(headEnd, pending?.endExclusive ?? 0),
    gap: style.releaseGap,
    marker: tool.marker,
  })
  const after =
    tool.section === undefined
      ? withUnreleasedMovedOn(applySplices(text, [...splices, ...definitions.splices]), around)
      : applySplices(text, splices)
  checkReadsBack(layout, layoutOf(path, after), around)

  const warnings = [
    layout.hasContents && `${path} has a table of contents, which is left as it is.`,
    left > 0 && `${count(left, 'note')} that the draft does not include will stay pending in ${path}.`,
    higher !== null && `${version} is lower than ${higher}, the newest release in ${path}.`,
  ].filter((warning) => warning !== false)
  return { text: after, section: tool.section ?? `${section.join('\n')}\n`, warnings }
}

/** Notes that come from elsewhere leave the file's own pending ones exactly as they are. */
function takesPending(path: string, { same, pending }: Surroundings, { document }: Publication): boolean {
  if (!pending) return false
  const entries = [...notesOf(document), ...document.omissions.map(({ note }) => note)].flatMap(
    ({ origin }) => origin?.entries ?? [],
  )
  if (!same && !entries.some(({ file, release }) => file === path && release.version === pending.version))
    return false
  const apart = pending.entries.find(({ line, prose }) => !prose && line > pending.endExclusive)
  if (!apart) return true
  throw new InputError(
    `Nothing was written: ${path} has pending notes in two places, at lines ${pending.line} and ${apart.line}. Bring them together first.`,
  )
}

/** The last guard: the file must have gained this release, and every other must say what it did. */
function checkReadsBack(
  before: ChangelogLayout,
  after: ChangelogLayout,
  { pending, stamp, compareTo }: Surroundings,
): void {
  const othersIn = ({ releases }: ChangelogLayout): string =>
    releases
      .filter(
        (release) => ![pending?.version, UNRELEASED].includes(release.version) && compareTo(release) !== 0,
      )
      .map(({ version, entries }) => `${version} ${entries.map(({ digest }) => digest).join()}`)
      .join('\n')
  if (after.releases.some((release) => compareTo(release) === 0) && othersIn(before) === othersIn(after))
    return
  throw new InputError(
    `Nothing was written: ${stamp.version} would not read back from ${before.path} as a release of its own. Export the notes, and add them by hand.`,
  )
}
