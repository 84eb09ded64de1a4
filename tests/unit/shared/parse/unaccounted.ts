import { parseFile } from '@shared/parse/parse-file'

/** The numbers of a file's lines that have text, yet are in no entry and no named kind of boilerplate. */
export function unaccountedLines(path: string, text: string): number[] {
  const spans = []
  const { status, releases } = parseFile(path, text, spans)
  if (status !== 'read') return []
  const covered = new Set()
  for (const { line, endLine } of spans.concat(releases.flatMap((release) => release.entries))) {
    for (let number = line; number <= endLine; number++) covered.add(number)
  }
  const lines = path.endsWith('.json')
    ? text.split('\n').map((line) => line.replace(/^[{}]$/, ''))
    : text.split(/\r?\n/)
  return lines.flatMap((line, index) => (line.trim() && !covered.has(index + 1) ? index + 1 : []))
}
