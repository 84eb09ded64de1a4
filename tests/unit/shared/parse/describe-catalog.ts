const line = (...parts) => parts.filter(Boolean).join(' | ')

function describeEntry(entry) {
  const refs = entry.refs.map((ref) => `${ref.credited ? '' : 'mentions '}${ref.type} ${ref.id}`)
  return [
    line(
      `  ${entry.line}-${entry.endLine} ${entry.kind}`,
      entry.prose && 'prose',
      entry.actionRequired && 'action required',
      entry.section.join(' > '),
      refs.join(', '),
      entry.authors.map((author) => `@${author}`).join(' '),
      entry.groups.length > 0 && `in ${entry.groups.join(', ')}`,
      entry.advisory && JSON.stringify(entry.advisory),
    ),
    `      ${JSON.stringify(entry.markdown)}`,
  ]
}

function describeRelease(release) {
  return [
    line(
      `${release.project} ${release.version}`,
      release.date,
      release.prerelease && 'pre-release',
      release.withdrawn && 'withdrawn',
      release.previous && `after ${release.previous.version}`,
    ),
    ...release.entries.flatMap(describeEntry),
    ...release.dependencies.map(({ name, from, to }) => `  ${name}: ${from} to ${to}`),
  ]
}

/** All that was read, as the text of a case's `expected.txt`. */
export function describeCatalog({ releases, files, diagnostics }) {
  const report = [
    ...releases.flatMap(describeRelease),
    ...files.filter((file) => file.reason).map((file) => `${file.path} ${file.status}: ${file.reason}`),
    ...diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`),
  ]
  return `${report.join('\n')}\n`
}
