import { distinctBy, getOrCreate, groupBy } from '../../base/collections'
import { type TermShape, spellingOf, type NoteTerm } from './terms'

/** How often something was set as code, out of all the times that it was written. */
interface Tally {
  code: number
  all: number
}

interface Use {
  readonly spelling: TermShape
  readonly anywhere: Tally
  readonly called: Tally
}

/** How some notes set their terms. */
export interface Usage {
  readonly terms: ReadonlyMap<string, Use>
  /** The commands that they set as code, and each start of one: `relay queue`, `relay queue drain`. */
  readonly commands: ReadonlySet<string>
  /** How often they put backticks on the terms that can be nothing but code. */
  readonly unmistakable: Tally
}

/** What a project sets as code. */
export interface CodeHabit {
  readonly setsAsCode: (term: NoteTerm) => boolean
  readonly isCommand: (words: string) => boolean
}

/** The spellings that no word or brand has. */
const UNMISTAKABLE: readonly TermShape[] = [
  'flag',
  'call',
  'assignment',
  'constant',
  'snakeCase',
  'camelCase',
]
/** Fewer such terms than this show no habit. */
const FEWEST_TERMS = 10

/** For a workspace that wants names as code whatever its project has done so far. */
export const BY_SPELLING: CodeHabit = {
  setsAsCode: ({ text }) => UNMISTAKABLE.includes(spellingOf(text)),
  isCommand: () => false,
}

/** A note with no code at all may never have been edited, so its plain terms count for this much. */
const UNEDITED_WEIGHT = 0.1
/** A term's spelling counts as much as this many uses of the term itself. */
const SPELLING_WEIGHT = 2
/** A spelling starts as though with this many terms, so that one or two spans make no habit. */
const PRIOR_WEIGHT = 3
/** What is known of a spelling anywhere counts as much as this many terms beside a noun. */
const CONTEXT_WEIGHT = 5

/** How likely a term must be to be code. */
const LIKELY = 0.5
/** Brands are spelled like `ConfigMap`, and English like `well-known`, so those need more unless a noun calls them names. */
const LIKELY_IF_UNCALLED: Partial<Record<TermShape, number>> = {
  pascalCase: 0.6,
  slashed: 0.75,
  hyphenated: 0.75,
  capitals: 0.75,
  capitalized: 0.75,
  word: 0.75,
  other: 0.75,
}

/** The `relay queue drain` of `relay queue drain --all`. */
const COMMAND = /^[a-z][a-z\d-]*(?: [a-z][a-z\d-]*){1,4}(?= [-<[]|$)/
/** What tells a message or a line of source from a command. */
const NOT_IN_COMMAND = /(?:^| )(?:a|an|the|to|is|of|not|no|for|in|on|and|or|with|as|if|new|from)(?: |$)/

/** A word that only ever led to one other, as in `short summary`, is no program. */
const FEWEST_SUBCOMMANDS = 2

const programOf = (command: string): string => command.slice(0, command.indexOf(' '))
const emptyTally = (): Tally => ({ code: 0, all: 0 })
const emptyUse = (spelling: TermShape): Use => ({ spelling, anywhere: emptyTally(), called: emptyTally() })

function add(tally: Tally, { code, all }: Tally, weight = 1): void {
  tally.code += code * weight
  tally.all += all * weight
}

/** Takes the terms of each note. */
export function usageOf(notes: readonly (readonly NoteTerm[])[]): Usage {
  const terms = new Map<string, Use>()
  const commands = new Set<string>()
  const unmistakable = emptyTally()
  for (const note of notes) {
    const weight = note.some(({ isCode }) => isCode) ? 1 : UNEDITED_WEIGHT
    for (const { text, isCode, isCalled } of distinctBy(note, ({ text, isCode }) =>
      isCode ? `\`${text}` : text,
    )) {
      const use = getOrCreate(terms, text, () => emptyUse(spellingOf(text)))
      const once = { code: Number(isCode), all: 1 }
      add(use.anywhere, once, weight)
      if (isCalled) add(use.called, once, weight)
      if (UNMISTAKABLE.includes(use.spelling)) add(unmistakable, once)
      if (isCode) for (const command of commandsIn(text)) commands.add(command)
    }
  }
  return { terms, commands, unmistakable }
}

function commandsIn(code: string): string[] {
  const command = COMMAND.exec(code)?.[0]
  if (!command || NOT_IN_COMMAND.test(command)) return []
  return command.split(' ').flatMap((_, at, words) => (at === 0 ? [] : words.slice(0, at + 1).join(' ')))
}

/**
 * A term is judged by its own earlier uses and, as far as those are few, by the other terms of its spelling. Null for a
 * project that leaves most of its unmistakable code plain.
 */
export function learnCodeHabit(usages: readonly Usage[]): CodeHabit | null {
  const overall = emptyTally()
  for (const { unmistakable } of usages) add(overall, unmistakable)
  if (overall.all < FEWEST_TERMS || overall.code / overall.all <= LIKELY) return null

  const terms = new Map<string, Use>()
  for (const usage of usages) {
    for (const [text, { spelling, anywhere, called }] of usage.terms) {
      const use = getOrCreate(terms, text, () => emptyUse(spelling))
      add(use.anywhere, anywhere)
      add(use.called, called)
    }
  }
  // Each term has one vote on its spelling, so that a name which is in every note does not speak for all the rest.
  const spellings = new Map<TermShape, Use>()
  for (const { spelling, anywhere, called } of terms.values()) {
    const votes = getOrCreate(spellings, spelling, () => emptyUse(spelling))
    add(votes.anywhere, anywhere, 1 / Math.max(1, anywhere.all))
    add(votes.called, called, 1 / Math.max(1, called.all))
  }

  const commands = new Set(usages.flatMap((usage) => [...usage.commands]))
  const subcommands = groupBy(
    [...commands].filter((command) => command.split(' ').length === 2),
    programOf,
  )

  const shareOf = (tally: Tally | undefined, expected: number, weight: number): number =>
    ((tally?.code ?? 0) + expected * weight) / ((tally?.all ?? 0) + weight)
  return {
    setsAsCode: ({ text, isCalled }) => {
      const spelling = spellingOf(text)
      if (spelling === 'figure' || spelling === 'english') return false
      const unseen = UNMISTAKABLE.includes(spelling) ? overall.code / overall.all : 0
      const usual = shareOf(spellings.get(spelling)?.anywhere, unseen, PRIOR_WEIGHT)
      const expected = isCalled ? shareOf(spellings.get(spelling)?.called, usual, CONTEXT_WEIGHT) : usual
      const share = shareOf(terms.get(text)?.anywhere, expected, SPELLING_WEIGHT)
      return share >= (isCalled ? LIKELY : (LIKELY_IF_UNCALLED[spelling] ?? LIKELY))
    },
    isCommand: (words) =>
      commands.has(words) && subcommands.get(programOf(words))!.length >= FEWEST_SUBCOMMANDS,
  }
}
