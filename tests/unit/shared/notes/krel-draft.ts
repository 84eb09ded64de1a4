/** A record as krel writes it. */
export function recordOf(number, text, more = {}) {
  const url = `https://github.com/acme/relay/pull/${number}`
  const credit = `([#${number}](${url}), [@dev-one](https://github.com/dev-one))`
  return {
    commit: `c0ffee${number}`,
    text,
    markdown: `${text.replaceAll('\n', '\n  ')} ${credit} [SIG API Machinery and Node]`,
    author: 'dev-one',
    author_url: 'https://github.com/dev-one',
    pr_url: url,
    pr_number: number,
    kinds: ['feature', 'bug'],
    sigs: ['node', 'api-machinery'],
    feature: true,
    duplicate: true,
    duplicate_kind: true,
    ...more,
  }
}

const TWICE = 'Fixed a crash in the scheduler when a queue is drained during a leader election.'

/** A draft with unknown fields, withheld records, notes that fold, and two notes that are one change. */
export const RECORDS = Object.fromEntries(
  [
    recordOf(101, 'Added batching to the HTTP sink.', {
      areas: ['sinks'],
      documentation: [{ description: '[KEP]', url: 'https://example.com/kep', type: 'KEP' }],
      reviewed: { 7: { by: null }, flags: [] },
    }),
    recordOf(102, 'Removed the\u00A0legacy exporter.\n\nUse `--sink` instead.', { action_required: true }),
    recordOf(103, 'NONE', { do_not_publish: true, is_mapped: true, why: 'No note.' }),
    recordOf(104, 'Relay is now built with Go 1.24.0.'),
    recordOf(105, 'Relay is now built with Go 1.24.1.'),
    recordOf(106, TWICE),
    recordOf(107, TWICE),
    recordOf(108, 'N/A', { action_required: false, kinds: null }),
    recordOf(109, 'Shortened the timeout of health checks.'),
  ].map((record) => [record.pr_number, record]),
)

export const jsonOf = (records) => `${JSON.stringify(records, null, 2)}\n`

/** The Markdown that krel writes beside these records. */
export const markdownOf = (records) =>
  `## Changes by Kind\n\n### Feature\n\n${Object.values<ReturnType<typeof recordOf>>(records)
    .filter((record) => !('do_not_publish' in record && record.do_not_publish))
    .map(({ markdown }) => `- ${markdown}\n`)
    .join('')}`
