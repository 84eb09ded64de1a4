import type { Change } from '../model/change'
import type { Query } from '../query/parse-query'
import type { DependencyChange } from './dependencies'
import { keepLines, linesIn, type Part } from './guide'

/** The lines that a filter finds. A line stays whole, with all that it folds, if any of its changes is found. */
export function filterGuide(parts: readonly Part[], isFound: (change: Change) => boolean): Part[] {
  return keepLines(parts, (line) => isFound(line.change) || line.folded.some(({ change }) => isFound(change)))
}

/** Every change that a guide lists or folds. */
export function changesInGuide(parts: readonly Part[]): Set<Change> {
  return new Set(parts.flatMap(linesIn).flatMap((line) => [line, ...line.folded].map(({ change }) => change)))
}

/** A dependency has a name and no facets, so only words can find it. */
export function filterDependencies(
  dependencies: readonly DependencyChange[],
  { terms }: Query,
): DependencyChange[] {
  return dependencies.filter(({ name }) =>
    terms.every(
      ({ field, value, negated }) =>
        (field === 'text' && name.toLowerCase().includes(value.toLowerCase())) !== negated,
    ),
  )
}

/** Tells the readers of filtered notes that they are not the whole. */
export function describeFilter(source: string): string {
  return `Only the changes that match “${source.trim()}” are listed.`
}
