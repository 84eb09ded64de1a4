import { commonest, getOrCreate, memoize } from '../../base/collections'
import type { Project, Release } from '../../model/catalog'
import { UNRELEASED } from '../../model/version'
import { BY_SPELLING, type CodeHabit, learnCodeHabit, usageOf } from './code-habit'
import { endingOf } from './ending'
import { maskOf } from './mask'
import { openingWordOf } from './opening'
import { termsOf } from './terms'
import type { Tense } from './verbs'

/** How a project words its notes. Null stands where it has no clear habit. */
export interface WordingHabits {
  readonly tense: Tense | null
  readonly capital: boolean | null
  readonly capitalAfterLabel: boolean | null
  readonly fullStop: boolean | null
  readonly code: CodeHabit | null
}

/** The commonest house style, for a workspace that asks for it whatever its project has done so far. */
export const CONVENTION: WordingHabits = {
  tense: 'past',
  capital: true,
  capitalAfterLabel: null,
  fullStop: true,
  code: BY_SPELLING,
}

export const NO_HABITS: WordingHabits = {
  tense: null,
  capital: null,
  capitalAfterLabel: null,
  fullStop: null,
  code: null,
}

/** The way of this share of the notes that show one is a habit. */
const CLEAR_SHARE = 0.75
/** Fewer notes than this show no habit. */
const FEWEST_NOTES = 10
/** Enough notes to outweigh a few unedited patches, and few enough for a project that has changed its ways. */
const NOTES_FOR_WORDING = 500
/** Most names come up seldom, so they are learned from further back. */
const NOTES_FOR_CODE = 2000

const notesIn = memoize(({ entries }: Release) =>
  entries.filter(({ advisory }) => !advisory).map(({ markdown }) => markdown.trim()),
)

const readRelease = memoize((release: Release) => {
  const notes = notesIn(release).map((markdown) => ({ markdown, mask: maskOf(markdown) }))
  return {
    openings: notes.flatMap(({ markdown, mask }) => openingWordOf(markdown, mask) ?? []),
    endings: notes.flatMap(({ markdown, mask }) => endingOf(markdown, mask) ?? []),
    usage: usageOf(notes.map(({ markdown, mask }) => termsOf(markdown, mask))),
  }
})

/**
 * The releases that show a project's habits, newest first. Pre-releases are often published unedited, so they count only
 * where their stable release does not say it all again.
 */
const modelsOf = memoize(({ releases }: Project): Release[] => {
  let stable: Release | undefined
  return releases.toReversed().filter((release) => {
    if (release.version === UNRELEASED || release.awaitsDate) return false
    if (!release.prerelease) stable = release
    return release === stable || (stable !== undefined && stable.entries.length < release.entries.length)
  })
})

/** By the newest release that they were learned from. */
const learned = memoize<Project, Map<Release | undefined, WordingHabits>>(() => new Map())

/** What a project published before a release shows of its habits; without a release, all that it has published. */
export function habitsBefore(project: Project, release?: Release): WordingHabits {
  const before = release ? firstOfRun(project, release).index : Infinity
  const models = modelsOf(project).filter(({ index }) => index < before)
  return getOrCreate(learned(project), models[0], () => learnHabits(models))
}

/** The first of the pre-releases that lead up to a release, which hold the very notes that are to be judged. */
function firstOfRun({ releases }: Project, release: Release): Release {
  let at = releases.indexOf(release)
  while (releases[at - 1]?.prerelease) at--
  return releases[at]!
}

/** `releases` come newest first. */
function learnHabits(releases: readonly Release[]): WordingHabits {
  const recent = enoughOf(releases, NOTES_FOR_WORDING)
  // Where the recent notes disagree, the feature releases decide, since those are the ones that teams edit.
  const features = recent.filter(({ version }) => version?.endsWith('.0'))
  const habitOf = <Way>(waysIn: (read: ReturnType<typeof readRelease>) => Way[]): Way | null =>
    habitAmong(recent.map(readRelease).flatMap(waysIn)) ??
    habitAmong(features.map(readRelease).flatMap(waysIn))
  const capitalWhere = (isAfterLabel: boolean): boolean | null =>
    habitOf(({ openings }) =>
      openings
        .filter((opening) => opening.isEnglish && opening.isAfterLabel === isAfterLabel)
        .map(({ word }) => word !== word.toLowerCase()),
    )
  return {
    tense: habitOf(({ openings }) => openings.flatMap(({ verb }) => verb?.tense ?? [])),
    capital: capitalWhere(false),
    capitalAfterLabel: capitalWhere(true),
    fullStop: habitOf(({ endings }) =>
      endings.flatMap((each) => (each.isOneSentence ? each.hasFullStop : [])),
    ),
    code: learnCodeHabit(enoughOf(releases, NOTES_FOR_CODE).map((release) => readRelease(release).usage)),
  }
}

/** The first releases that hold so many notes between them. */
function enoughOf(releases: readonly Release[], notes: number): readonly Release[] {
  let seen = 0
  const last = releases.findIndex((release) => (seen += notesIn(release).length) >= notes)
  return last < 0 ? releases : releases.slice(0, last + 1)
}

function habitAmong<Way>(ways: readonly Way[]): Way | null {
  const usual = commonest(ways)
  const share = ways.filter((way) => way === usual).length / ways.length
  return ways.length >= FEWEST_NOTES && share >= CLEAR_SHARE ? usual! : null
}
