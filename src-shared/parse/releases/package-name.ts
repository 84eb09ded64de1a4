import { groupBy } from '../../base/collections'
import { inlineText } from '../../markup/plain-text'
import type { Block } from '../blocks/block'
import { isChangelogName } from '../file-names/file-name'
import type { ReleaseText } from './split-releases'

/** A title that is a package's name: `@acme/relay`, `relay-core`. */
const PACKAGE_TITLE = /^(?:@[\w.-]+\/)?[a-z][a-z\d._-]*$/

/** The package that a file's title names, or that most of its release headings do. */
export function findPackageName(preamble: readonly Block[], releases: readonly ReleaseText[]): string | null {
  const heading = preamble.find((block) => block.type === 'heading')
  const title = heading?.type === 'heading' ? inlineText(heading.text) : ''
  if (PACKAGE_TITLE.test(title) && (title.startsWith('@') || !isChangelogName(title))) return title
  const names = groupBy(releases, (release) => release.heading.name)
  return [...names].find(([, named]) => named.length > releases.length / 2)?.[0] ?? null
}
