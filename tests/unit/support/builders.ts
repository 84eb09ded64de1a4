import { buildCatalog } from '@shared/catalog/build-catalog'
import { parseFile } from '@shared/parse/parse-file'

/** The catalog of a folder named `relay` that holds these files: `catalogOf({ 'CHANGELOG.md': text })`. */
export function catalogOf(files: Record<string, string>, { folder = '/projects/relay', settings = [] } = {}) {
  const parsed = Object.entries(files).map(([path, text]) => parseFile(path, text))
  return buildCatalog(parsed, { folder, settings })
}
