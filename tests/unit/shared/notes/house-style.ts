import { release } from '../../support/release-text'

const THINGS = 'queue topic broker journal socket cursor ledger replica shard window buffer lease'.split(' ')
const pascal = (word) => word[0].toUpperCase() + word.slice(1)

/** An earlier release with twelve notes of each of these forms, in which `%` stands for a word and `^` for its capitalised form. */
export const history = (...forms) =>
  release(
    '1.0.0',
    ...forms.flatMap((form) =>
      THINGS.map((word) => form.replaceAll('%', word).replaceAll('^', pascal(word))),
    ),
  )

/** Past tense, capitals except after a label, full stops, and names as code. */
export const POLISHED = history(
  'Added the `--%-size` flag to `relay % list`.',
  'cli: fixed `%_count` in `Fast^Reader`, as seen on GitHub.',
  'Removed the `%Limit` field from `brokerd`.',
)

/** The imperative, lower case, no full stops and no code. */
export const TERSE = history('add the --%-size flag', 'fix %_count')

/** Half of the notes go one way, and half the other. */
export const MIXED = history('Added the `--%-size` flag.', 'fix %_count and max_%')
