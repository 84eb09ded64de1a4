import type { ReactElement } from 'react'

/** `@acme/`, `storage-adapter-for-` and `redis`: a scope or folder, the bulk of a name, and its last characters. */
const PARTS = /^(.*\/|)(.*?)(.{0,5})$/su

/**
 * A project's name or a path, on one line. Those of one repository start alike, so where there is too little room
 * the scope gives way first, and then the middle.
 */
export function LongName({ name }: { readonly name: string }): ReactElement {
  const [, scope = '', bulk, end] = PARTS.exec(name)!
  return (
    <span className={scope.startsWith('@') ? 'long-name scoped' : 'long-name'} title={name}>
      <span className="visually-hidden">{name}</span>
      <span className="own" aria-hidden>
        <span className="truncate" data-text={bulk} />
        <span data-text={end} />
      </span>
      {scope && <span className="truncate scope" data-text={scope} aria-hidden />}
    </span>
  )
}
