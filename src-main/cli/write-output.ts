import { join } from 'node:path'
import { InputError } from '@shared/base/errors'
import type { Catalog } from '@shared/model/catalog'
import type { Output } from '@shared/notes/formats/format'
import { withFolders } from '../disk/make-folders'
import { isStandardOutput, sameFiles } from '../disk/same-files'
import { writeAllOrNone } from '../disk/write-whole'
import { locateFolder } from '../folder/locate'
import { listYamlFiles } from '../folder/read-yaml-files'
import { print } from './terminal'

/** What a command has read: the changelogs at `path`, and whatever its options name. */
interface Inputs {
  readonly path: string
  readonly catalog: Catalog
  readonly triage?: string
  readonly template?: string
  readonly maps?: string
  /** Lets a changelog be overwritten, and no other input. */
  readonly force?: boolean
}

/** Writes the output at `out`, which is a folder if the format has several files, unless that would replace an input. */
export async function writeOutput(out: string, { text, files }: Output, inputs: Inputs): Promise<void> {
  const texts = new Map(files ? files.map((file) => [join(out, file.name), file.text]) : [[out, text]])
  await refuseOptionFiles([...texts.keys()], inputs)
  if (!inputs.force) refuseChangelogs([...texts.keys()], inputs)
  // Replacing the file behind `--out /dev/stdout >> log` would lose what the log held.
  if (!files && isStandardOutput(out)) return print(text)
  await withFolders(files ? [out] : [], () => writeAllOrNone(texts))
}

async function refuseOptionFiles(targets: string[], { triage, template, maps }: Inputs): Promise<void> {
  const read = {
    '--triage': triage === undefined ? [] : [triage],
    '--template': template === undefined ? [] : [template],
    '--maps': maps === undefined ? [] : (await listYamlFiles(maps)).map((name) => join(maps, name)),
  }
  for (const [option, locations] of Object.entries(read)) {
    const [input] = sameFiles(targets, locations)
    if (input !== undefined) throw new InputError(`${input} is read by ${option}. Give --out another place.`)
  }
}

function refuseChangelogs(targets: string[], { path, catalog }: Inputs): void {
  const folder = locateFolder(path).path
  // A file that is skipped as a copy or a translation is a changelog all the same.
  const changelogs = catalog.files
    .filter(({ status, project, setAside }) => status === 'refused' || project !== null || setAside)
    .map((file) => join(folder, file.path))
  const [changelog] = sameFiles(targets, changelogs)
  if (changelog !== undefined) {
    throw new InputError(`${changelog} is one of the changelogs being read. Add --force to overwrite it.`)
  }
}
