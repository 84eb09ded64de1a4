import { UNRELEASED } from '../model/version'
import type { Block } from './blocks/block'
import { isInReleaseFolder, versionInPath } from './file-names/file-name'
import type { Walked } from './join-releases'
import { openSection } from './notes/section'
import { type FileContext, ReleaseWalker } from './walk'

/** The `Bugfix: ` of `Bugfix: Flush on exit`. */
const KIND = /^(Bugfix|Enhancement|Change|Feature|Security): +(?=\S)/

/** In a folder for each release, a file that opens with a kind and a title is one note, whatever lists it holds. */
export function readNoteFile(path: string, blocks: readonly Block[], file: FileContext): Walked | null {
  const [title] = blocks
  if (title?.type !== 'paragraph' || !isInReleaseFolder(path)) return null
  const [tag, kind] = KIND.exec(title.text) ?? []
  if (!tag || !kind) return null
  const version = versionInPath(path.slice(0, path.lastIndexOf('/') + 1)) ?? UNRELEASED
  const walker = new ReleaseWalker(file, false, version)
  walker.addNote({
    blocks: blocks.with(0, { ...title, text: title.text.slice(tag.length) }),
    section: openSection(file.root, 1, kind),
    prose: false,
    titled: true,
    line: title.line,
    endLine: blocks.at(-1)!.endLine,
  })
  return { version, name: null, line: title.line, walker }
}
