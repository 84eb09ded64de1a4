/**
 * A project's id says where its files lie within the opened folder, so it is the same in every clone: `.`,
 * `./packages/cli`, or `.#client` beside another project. One that has no place of its own goes by `name:replay`.
 */
export const ROOT_ID = '.'

const NAME_PREFIX = 'name:'
/** `.`, `./packages/cli`, `.#client`; not `.github`. */
const PLACE_ID = /^\.(?:$|[/#])/
/** The `cli` of `./packages/cli`, and the `client` of `.#client`. */
const LAST_PART = /[^/#]*$/

export function idOfPlace(folders: readonly string[], qualifier: string): string {
  return [ROOT_ID, ...folders].join('/') + (qualifier && `#${qualifier.toLowerCase()}`)
}

export function idOfName(name: string): string {
  return NAME_PREFIX + name
}

export function isPlaceId(id: string): boolean {
  return PLACE_ID.test(id)
}

/** Triage of format 1 holds a project's name where later triage holds its id. */
export function isProjectId(stored: string): boolean {
  return PLACE_ID.test(stored) || stored.startsWith(NAME_PREFIX)
}

/** The name that a stored id or name suggests, for a project that may not be there to ask. */
export function nameInId(stored: string): string {
  if (stored.startsWith(NAME_PREFIX)) return stored.slice(NAME_PREFIX.length)
  return PLACE_ID.test(stored) ? LAST_PART.exec(stored)![0] : stored
}
