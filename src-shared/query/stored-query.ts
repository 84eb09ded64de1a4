import type { Catalog } from '../model/catalog'
import { idOfName, isProjectId, nameInId } from '../model/project-id'
import type { Review } from '../model/review'
import { projectsMeant } from '../triage/stored-project'
import { spell } from './facets'
import { parseQuery, printTerm } from './parse-query'

/** A typed query as triage stores it: with `project:` terms that hold ids, and so mean the same in any clone. */
export function queryToStore({ projects }: Catalog, source: string): string {
  return withProjects(source, (typed) => {
    const ids = projects.filter(({ name }) => spell(name) === spell(typed)).map(({ id }) => id)
    return ids.length > 0 ? ids : [isProjectId(typed) ? typed : idOfName(typed)]
  })
}

/** A stored query as the user would type it here. */
export function queryFromStore(review: Review, stored: string): string {
  return withProjects(stored, (project) => [spell(projectInQuery(review, project))])
}

function projectInQuery(review: Review, stored: string): string {
  const { projects } = review.catalog
  // A name that matched no project when it was typed is a slip, and must go on matching none.
  if (stored === idOfName(nameInId(stored)) && projects.length === 1) return nameInId(stored)
  // Format 1 stored a name as it was typed, in any spelling.
  const known = projects.flatMap(({ name, aliases }) => [name, ...aliases])
  const exact = isProjectId(stored) ? stored : (known.find((name) => spell(name) === spell(stored)) ?? stored)
  return projectsMeant(review, exact)[0]?.name ?? nameInId(stored)
}

/** Replaces the values of `project:` terms, and leaves all else as it was typed. */
function withProjects(source: string, replace: (value: string) => readonly string[]): string {
  return parseQuery(source).pieces.reduceRight((text, { start, endExclusive, terms, problem }) => {
    if (problem || terms[0]?.field !== 'project') return text
    const replaced = terms.flatMap((term) =>
      replace(term.value).map((value) => printTerm({ ...term, value })),
    )
    return text.slice(0, start) + replaced.join(' ') + text.slice(endExclusive)
  }, source)
}
