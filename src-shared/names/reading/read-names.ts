import { EVENT_RULES } from '../events'
import { type Mention, mentionsOf } from '../grammar/mentions'
import { sentencesOf } from '../grammar/sentences'
import { type Effect, type EventType, type NameEvent, type NameType } from '../name/name'
import { SHAPES } from '../shapes'

export interface ReadName extends NameEvent {
  /** False for a bare word such as `GitHub`, which is a name only if another note shows that it is. */
  readonly sure: boolean
}

/** What one note does to each name in it, in order of first mention. `section` holds the headings above the note. */
export function readNames(markdown: string, section: readonly string[] = []): ReadName[] {
  const names = new Map<string, ReadName>()
  const newNames: ReadName[] = []
  const heading = section.at(-1)?.toLowerCase().replace(AROUND_WORDS, '') ?? ''
  for (const mention of mentionsOf(sentencesOf(markdown), heading)) {
    mention.candidates.forEach((candidate, place) => {
      const shape = SHAPES.find(({ fits }) => fits(candidate, mention))
      const type = shape?.type ?? 'symbol'
      const effect = effectOf(mention, type, place)
      const read = { name: candidate.text, type, sure: shape !== undefined, ...effect }
      names.set(read.name, joined(names.get(read.name), read))
      if (effect.renamedTo)
        newNames.push({
          name: effect.renamedTo,
          type,
          sure: read.sure,
          event: 'renamed',
          renamedFrom: read.name,
        })
    })
  }
  for (const read of newNames) names.set(read.name, joined(names.get(read.name), read))
  return [...names.values()]
}

/** The emoji and colon of `🗑 Removed:`. */
const AROUND_WORDS = /^[^a-z]+|[^a-z]+$/g

function effectOf(mention: Mention, type: NameType, place: number): Effect {
  for (const rule of EVENT_RULES) {
    const effect = rule(mention, type, place)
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
