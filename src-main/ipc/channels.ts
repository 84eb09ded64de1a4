import type { Requests } from '@shared/ipc'

/** The page's requests, and the one that only the preload may make, since it carries a path. */
export interface Channels extends Requests {
  'folder:open-dropped': (path: string) => void
}

/** Electron rewords an error that crosses processes, so a failure crosses as a value. */
export type Reply = { readonly value: unknown } | { readonly error: string }
