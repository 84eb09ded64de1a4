import { finish, type Steps } from '../../base/steps'
import type { Entry, Release } from '../../model/catalog'
import { compareNumbers, parseVersion } from '../../model/version'
import { EVENT_RULES } from '../events'
import type { MentionedName } from '../events/event-rule'
import { type Mention, mentionsOf } from '../grammar/mentions'
import { sentencesOf } from '../grammar/sentences'
import { type Effect, type EventType, type NameEvent } from '../name/name'
import { NON_NAMES } from '../non-names'
import { SHAPES } from '../shapes'

export interface ReadName extends NameEvent {
  /** False for a bare word such as `GitHub`, which is a name only if another note shows that it is. */
  readonly sure: boolean
}

/** Where a note stands: under which headings, and so of what kind it is. */
type Placing = Pick<Entry, 'section' | 'kind'> & { readonly release?: Pick<Release, 'version'> }
const UNPLACED: Placing = { section: [], kind: 'other' }

/** What one note does to each name in it, in order of first mention. */
export function readNames(markdown: string, placing: Placing = UNPLACED): ReadName[] {
  return finish(readNamesInSteps(markdown, placing))
}

/** The rules' many patterns are compiled as the first notes need them, which is too slow for one step. */
export function* readNamesInSteps(markdown: string, { section, kind, release }: Placing): Steps<ReadName[]> {
  const names = new Map<string, ReadName>()
  const newNames: ReadName[] = []
  const heading = section.at(-1)?.toLowerCase().replace(AROUND_WORDS, '') ?? ''
  let sentenceWithTopic = -1
  const sentences = sentencesOf(markdown)
  yield
  for (const mention of yield* mentionsOf(sentences, heading, kind)) {
    yield
    const isTopic = mention.isNews && !mention.isAside && mention.sentence > sentenceWithTopic
    for (const read of yield* readMention(mention, isTopic)) {
      const { name, type, sure, renamedTo } = read
      names.set(name, joined(names.get(name), asOf(release?.version, read)))
      if (renamedTo) newNames.push({ name: renamedTo, type, sure, event: 'renamed', renamedFrom: name })
      if (isTopic && sure && !isLabel(mention)) sentenceWithTopic = mention.sentence
    }
  }
  for (const read of newNames) names.set(read.name, joined(names.get(read.name), read))
  return withShortForms([...names.values()])
}

/** "Is removed in 2.0" is a removal in the notes of 2.0, and a promise in those of 1.9. */
function asOf(version: string | null | undefined, read: ReadName): ReadName {
  const { removalIn, ...undated } = read
  if (read.event !== 'removed' || removalIn === undefined) return read
  const [own, stated] = [parseVersion(version ?? ''), parseVersion(removalIn)]
  return own && stated && compareNumbers(own, stated) < 0 ? { ...read, event: 'deprecated' } : undated
}

/** The `size` of `Pool.size`. */
const LAST_PART = /(?<=[.#]|::|->)\w+[?!]?$/

/** A note that adds or changes `Pool.size`, and goes on to speak of `size`, does the same to that. */
function withShortForms(reads: readonly ReadName[]): ReadName[] {
  const events = new Map(
    reads
      .filter(({ event }) => event === 'added' || event === 'changed')
      .map(({ name, event }) => [LAST_PART.exec(name)?.[0], event]),
  )
  return reads.map((read) =>
    read.event === 'mentioned' ? { ...read, event: events.get(read.name) ?? read.event } : read,
  )
}

/** The emoji and colon of `🗑 Removed:`. */
const AROUND_WORDS = /^[^a-z]+|[^a-z]+$/g

function* readMention(mention: Mention, isTopic: boolean): Steps<ReadName[]> {
  const reads: ReadName[] = []
  for (const [place, candidate] of mention.candidates.entries()) {
    if (NON_NAMES.some((tells) => tells(candidate, mention))) continue
    const shape = SHAPES.find(({ fits }) => fits(candidate, mention))
    const type = shape?.type ?? 'symbol'
    const effect = yield* effectOf(mention, { type, place, isTopic })
    reads.push({ name: candidate.text, type, sure: shape !== undefined, ...effect })
  }
  return reads
}

/** The `: ` or ` - ` of "`Pool`: close it once". */
const ENDS_LABEL = /^(?::| [-–—]) /

/** A label says where the change is, and what follows it says to what. */
function isLabel({ before, after }: Mention): boolean {
  return ENDS_LABEL.test(after) && !before.trim().includes(' ')
}

function* effectOf(mention: Mention, subject: MentionedName): Steps<Effect> {
  for (const rule of EVENT_RULES) {
    yield
    const effect = rule(mention, subject)
    if (effect) return effect
  }
  return { event: 'mentioned' }
}

/** Which event stands for a name that a note mentions twice. A promotion outranks the new default and the end that come with it. */
const PRECEDENCE: readonly EventType[] = [
  'removed',
  'renamed',
  'promoted',
  'deprecated',
  'added',
  'default-changed',
  'changed',
  'mentioned',
]

function joined(first: ReadName | undefined, second: ReadName): ReadName {
  if (!first) return second
  const isOutranked = PRECEDENCE.indexOf(second.event) < PRECEDENCE.indexOf(first.event)
  const [main, other] = isOutranked ? [second, first] : [first, second]
  return {
    ...(main.event !== 'removed' && other),
    ...main,
    type: first.type === 'symbol' ? second.type : first.type,
    sure: first.sure || second.sure,
  }
}
