import { isItem } from '../blocks/block'
import { boilerplate } from './convention'

/** `Downloads for v1.2.0`, `Client binaries`, `Checksums`. */
const DOWNLOADS =
  /^(?:downloads?(?: for .*)?|(?:\w+ )?binaries|source code|container images|checksums|assets)$/i
/** The head of a table of files. */
const CHECKSUM_TABLE = /^.{0,100}\b(?:sha-?\d+|md5|checksum)\b/i

/** Files and their checksums. A list under "Container images" is notes about them. */
export const downloads = boilerplate('downloads', (block, { section }) => {
  if (block.type === 'table' && CHECKSUM_TABLE.test(block.text)) return true
  return !isItem(block) && DOWNLOADS.test(section.name)
})
