import { distinct } from '../../../base/collections'
import { count } from '../../../base/count'
import { InputError } from '../../../base/errors'
import { plainText } from '../../../markup/plain-text'
import type { Entry } from '../../../model/catalog'
import type { Review } from '../../../model/review'
import { UNRELEASED } from '../../../model/version'
import { excerptOf } from '../../../triage/doubts'
import { lettersOf, ownWordsOf } from '../../../triage/wording'
import { sourceOf } from '../../compose/note-of'
import { placementsOf } from '../../compose/placements'
import { type DraftNote, notesOf } from '../../document/document'
import type { Publication } from '../plan/plan'
import type { ChangelogLayout, Placed } from '../style/layout'

/** An address, which one markup shows and another hides: `https://example.com/a`. */
const ADDRESS = /https?:\/\/[^\s<>()]+/g

const keyOf = (text: string): string => lettersOf(text.replace(ADDRESS, ''))

/** Throws an `InputError` unless the release that the file has already says what the draft does. */
export function refuseIfOther(layout: ChangelogLayout, release: Placed, publication: Publication): void {
  const { review, document, version } = publication
  const texts = release.entries.map(({ text }) => text)
  // A note may be read back in pieces, or as something other than a note, so the lines themselves count too.
  const lines = plainText(layout.lines.slice(release.bodyStart, release.endExclusive).join('\n'))
  const written = new Set(texts.map((text) => keyOf(ownWordsOf(text))))
  const whole = `${keyOf(texts.join(' '))} ${keyOf(lines)}`
  const isThere = (text: string): boolean => written.has(keyOf(text)) || whole.includes(keyOf(text))

  const notes = notesOf(document)
  const wordsOf = (own: readonly DraftNote[]): string[] =>
    [...own.map(sourceOf), document.draft.introduction].map((each) => ownWordsOf(each, true))
  const wanted = wordsOf(notes)
  // A project's template may leave out the fragments of a type whose words are hidden.
  const worded = notes.filter(({ origin }) => !origin?.entries.some((entry) => isWordless(review, entry)))
  const lacking = distinct([...wordsOf(worded), ...pendingTexts(publication)]).filter(
    (text) => !isThere(text),
  )
  // What a draft folds or hides of a published release is no reason to write it again.
  const tolerated = document.omissions.filter(({ absence }) => absence === 'folded' || absence === 'hidden')
  const repeats = notes.flatMap(
    ({ origin }) =>
      origin?.entries.filter((entry) => entry !== origin.entry || origin.decision.wording === null) ?? [],
  )
  const known = [
    ...wanted,
    ...[...tolerated.map(({ note }) => note), ...repeats].map(({ text }) => ownWordsOf(text)),
  ].map(keyOf)
  const [keys, all] = [new Set(known), known.join(' ')]
  const isKnown = (text: string): boolean =>
    keys.has(keyOf(text)) ||
    all.includes(keyOf(text)) ||
    document.dependencies.some(({ name }) => text.includes(name))
  const extra = texts.filter((text) => !isKnown(ownWordsOf(text)))
  if (lacking.length + extra.length === 0) return

  const describe = (verb: string, own: readonly string[], rest: string): string[] =>
    own.length > 0 ? [`It ${verb} ${count(own.length, 'note')}${rest}, such as “${excerptOf(own[0]!)}”.`] : []
  throw new InputError(
    [
      `Nothing was written: ${layout.path} already has ${version}, at line ${release.line}, with other notes.`,
      ...describe('lacks', lacking, ''),
      ...describe('has', extra, ' that the draft does not'),
      'Choose another version, or edit that section by hand.',
    ].join(' '),
  )
}

/** Whoever writes the newest version means the pending notes to be in it, unless the draft sets them aside. */
function pendingTexts({ review, project, version, document }: Publication): string[] {
  const [newest, pending] = project.releases.slice(-2)
  if (pending?.version !== UNRELEASED || newest?.version !== version) return []
  const placementOf = placementsOf(review, document.draft.id)
  return pending.entries.flatMap((entry) => {
    const change = review.clustering.changeOf(entry)
    const { status, wording } = review.decisionOf(change)
    const isSetAside = status === 'drop' || change.placeholder || placementOf(change).leftOut
    if (isSetAside || change.entries.some(({ release }) => release !== pending)) return []
    return isWordless(review, entry) ? [] : ownWordsOf(wording ?? entry.markdown, true)
  })
}

function isWordless({ catalog }: Review, { file }: Entry): boolean {
  return catalog.fragments.get(file)?.isWordless ?? false
}
