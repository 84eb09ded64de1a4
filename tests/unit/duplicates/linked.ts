import { clusterEntries } from '@shared/duplicates/cluster'
import { findLinks } from '@shared/duplicates/find-links'
import { catalogOf } from '../builders'

export const credit = (number, author = 'dev-one') =>
  `([#${number}](https://example.com/acme/relay/pull/${number}), [@${author}](https://example.com/${author}))`

/** A file for each minor version, from `{ '1.4.2': ['A note'] }`. Every branch gets a first release. */
export function branchFiles(releases) {
  const branchOf = (version) => version.split('.').slice(0, 2).join('.')
  const firsts = Object.keys(releases).map((version) => [`${branchOf(version)}.0`, []])
  const files = {}
  for (const [version, notes] of Object.entries({ ...Object.fromEntries(firsts), ...releases })) {
    const path = `CHANGELOG-${branchOf(version)}.md`
    files[path] = `# v${version}\n\n${notes.map((note) => `- ${note}\n`).join('')}\n${files[path] ?? ''}`
  }
  return files
}

export function linkFiles(files) {
  const catalog = catalogOf(files)
  const linkage = JSON.parse(JSON.stringify(findLinks(catalog)))
  return { catalog, linkage, ...clusterEntries(catalog, linkage, []) }
}

export const link = (releases) => linkFiles(branchFiles(releases))

export function outcomeOf({ changes, suggestions }) {
  return changes.length === 1 ? 'merged' : suggestions.length > 0 ? 'suggested' : 'apart'
}

/** What becomes of two notes under pull requests of their own. */
export function outcome(first, second, [versionA, versionB] = ['1.4.2', '1.5.0']) {
  const [a, b] = [`${first} ${credit(11)}`, `${second} ${credit(12)}`]
  return outcomeOf(
    link(versionA === versionB ? { [versionA]: [a, b] } : { [versionA]: [a], [versionB]: [b] }),
  )
}
