import { memoize } from '../base/collections'
import { unusedName } from '../base/unused-name'
import type { Edit, Triage } from '../model/triage'
import { editsOf, subjectsOf } from './records'

/** A filter under a name. Its query is in the stored form. */
export interface SavedView {
  readonly name: string
  readonly query: string
}

export const savedViewsOf = memoize((records: Triage['view']): readonly SavedView[] =>
  subjectsOf<'view'>(records).map(({ subject, fields }) => ({
    name: subject.name,
    query: fields.query ?? '',
  })),
)

export function saveView({ name, query }: SavedView): Edit[] {
  return editsOf('view', { name }, { query })
}

export function deleteView(name: string): Edit[] {
  return editsOf('view', { name }, { query: null })
}

/** The name that a view gets when this is typed for it: never another view's. `own` is the name that it has now. */
export function nameForView(triage: Triage, typed: string, own?: string): string {
  const others = savedViewsOf(triage.view).flatMap(({ name }) => (name === own ? [] : name))
  return unusedName(typed.trim(), new Set(others))
}

/** Stores a query under a typed name, in place of the view called `own` if that is given. A blank name does nothing. */
export function nameView(triage: Triage, typed: string, query: string, own?: string): Edit[] {
  const name = nameForView(triage, typed, own)
  if (name === '' || name === own) return []
  return [...(own === undefined ? [] : deleteView(own)), ...saveView({ name, query })]
}
