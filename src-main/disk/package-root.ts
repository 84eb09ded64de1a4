import { resolve } from 'node:path'

/** The folder of package.json. The build puts every chunk of this process directly in `out/main`. */
export const PACKAGE_ROOT = resolve(import.meta.dirname, '../..')
