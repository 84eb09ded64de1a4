import { getOrCreate } from '../../base/collections'
import { InputError } from '../../base/errors'
import { type Level, LEVELS } from '../../model/pending'
import type { Span } from '../../parse/blocks/block'
import { parseYaml } from '../../parse/readers/yaml-tree'
import { spanOfBody } from '../reading/entry'
import { splitChangeset } from './summary'
import type { ChangesetDetails } from './types'

export interface Changeset extends Span {
  readonly body: string
  readonly details: ChangesetDetails
}

/**
 * Throws an `InputError` for a file that Changesets would not take. Most changesets have the front matter of
 * another, so `known` holds what each one that was read asks for.
 */
export function readChangeset(text: string, known: Map<string, ChangesetDetails['levels']>): Changeset {
  const parts = splitChangeset(text)
  if (!parts) {
    throw new InputError('It must start with its packages between two lines of "---", as in "name": patch.')
  }
  const { frontMatter, summary, body, ...credits } = parts
  const start = text.length - summary.trimStart().length
  return {
    ...spanOfBody(text, start, summary.trim()),
    body,
    details: { levels: getOrCreate(known, frontMatter, () => levelsIn(frontMatter)), ...credits },
  }
}

function levelsIn(frontMatter: string): [string, Level][] {
  const [value] = parseYaml(frontMatter)
  if (!value || (value.type === 'text' && value.text === '')) return []
  if (value.type !== 'map') throw new InputError('It must list its packages as in "name": patch.')
  return value.fields.map(({ key, line, value: written }) => {
    const level = LEVELS.find((each) => written.type === 'text' && each === written.text)
    if (!level)
      throw new InputError(`Line ${line} must give ${key} one of ${LEVELS.toReversed().join(', ')}.`)
    return [key, level]
  })
}
