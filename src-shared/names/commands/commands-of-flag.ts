import { distinct, memoize } from '../../base/collections'
import type { Entry, Project } from '../../model/catalog'
import { FUNCTION_WORD, pattern } from '../grammar/phrases'

// A word counts as a program only where the project's notes show it being run, since "cli: remove `--old`" and
// "relay: remove `--old`" look alike, and a wrong program would hide a flag that is in use.

/** Code that runs something: `relay push`, `$ relay --quiet`. The start of a flag is captured last. */
const RUN = /(?:\B`|\$ )([a-z][a-z\d-]+)((?: [a-z][a-z-]+){0,4})(?:`|( -))/g

/** Every command that a project's notes run, with each of its beginnings: `relay`, `relay push`. */
const commandsIn = memoize((project: Project): ReadonlySet<string> => {
  const runs = project.releases
    .flatMap(({ entries }) => entries)
    .flatMap(({ markdown }) => [...markdown.matchAll(RUN)])
  const programs = new Set(runs.filter((run) => run[3] !== undefined).map((run) => run[1]))
  return new Set(
    runs
      .filter((run) => programs.has(run[1]))
      .flatMap(([, program, rest]) => beginningsOf(`${program}${rest}`)),
  )
})

function beginningsOf(command: string): string[] {
  return command.split(' ').map((_, last, words) => words.slice(0, last + 1).join(' '))
}

/** Where a sentence ends, or turns from the flag to its successor or its reason. */
const CLAUSE_END = /[.;](?: |$)|\b(?:use|instead|since|because|which|in favou?r|replaced|but)\b/
/** The label of `relay: `, or a word just before the flag, as in `relay's old ` and `the relay flags `. */
const BEFORE_FLAG =
  /^[a-z][a-z\d-]+(?=: )|(?<=^|[ (])[a-z][a-z\d-]+(?=(?:'s|:)? (?:(?:[^ -]\S* ){0,4})["']?(?:-|$))/g
/** `from relay push`, `of the "relay" command`, `, "relay pull"`: each time, with all the words that follow. */
const AFTER_FLAG =
  /(?<=\b(?:from|of|for|in|to|on|and) (?:the )?["']?|, ["']?)(?=([a-z][a-z\d-]+(?: [a-z][a-z-]+){0,5}))/g
/** What may follow a command: nothing, ` command`, ` is`. In "for relay users" it only describes another word. */
const ENDS_COMMAND = pattern('^(?:$| (?:sub)?commands?\\b| binary\\b| ', FUNCTION_WORD, ')')

/** The commands that a note gives a flag to. There are none where it does not say, or names one that is never run. */
export function commandsOfFlag(project: Project, { text, section }: Entry, flag: string): string[] {
  const known = commandsIn(project)
  const note = text.toLowerCase()
  const at = note.indexOf(flag.toLowerCase())
  if (at < 0) return []
  const before = note.slice(0, at).split(CLAUSE_END).at(-1)!
  const [after = ''] = note.slice(at).split(CLAUSE_END, 1)
  const trailing = [...after.matchAll(AFTER_FLAG)].flatMap(
    ([, words = '']) =>
      beginningsOf(words).findLast(
        (each) => known.has(each) && ENDS_COMMAND.test(words.slice(each.length)),
      ) ?? [],
  )
  const leading = [...(before.match(BEFORE_FLAG) ?? []), ...section.map((heading) => heading.toLowerCase())]
  // In "relay: remove it from relay push", the label says less than the rest.
  const programs = leading.filter(
    (word) => known.has(word) && !trailing.some((command) => command.startsWith(`${word} `)),
  )
  return distinct([...programs, ...trailing])
}

/** The programs that a flag may belong to when its note names none. They are known only if one has the project's name. */
export function programsOf(project: Project): string[] {
  const known = commandsIn(project)
  return known.has(project.name.toLowerCase()) ? [...known].filter((command) => !command.includes(' ')) : []
}
