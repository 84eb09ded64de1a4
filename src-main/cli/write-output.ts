import type { Catalog } from '@shared/model/catalog'
import { InputError } from '@shared/model/errors'
import { changelogsAmong } from '../export/changelogs-among'
import { writeAtomically } from '../export/write-atomically'
import { locateFolder } from '../folder/locate'

/** Writes each text at its location, unless one is a changelog read from `path` and `force` is not set. */
export async function writeOutput(
  texts: ReadonlyMap<string, string>,
  { path, catalog, force }: { path: string; catalog: Catalog; force?: boolean },
): Promise<void> {
  // A file that is skipped for repeating another has a project, and is a changelog all the same.
  const paths = catalog.files
    .filter(({ status, project }) => status === 'refused' || project !== null)
    .map((file) => file.path)
  const [changelog] = force ? [] : changelogsAmong([...texts.keys()], locateFolder(path).path, paths)
  if (changelog !== undefined) {
    throw new InputError(`${changelog} is one of the changelogs being read. Add --force to overwrite it.`)
  }
  for (const [location, text] of texts) await writeAtomically(location, text)
}
