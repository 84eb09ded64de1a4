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
