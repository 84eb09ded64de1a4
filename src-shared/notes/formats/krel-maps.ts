import { stringify } from 'yaml'
import { mapOf, pullRequestsOf } from '../krel/pull-requests'
import type { Writer } from './format'

/** What krel's validator asks of a map's text. */
const ENDS_IN_PUNCTUATION = /[.!?]$/

export const write: Writer = (document) => {
  const { pulls, warnings } = pullRequestsOf(document)
  const maps = pulls.flatMap((pull) => mapOf(pull) ?? [])
  // krel reads YAML 1.1, where a bare `no` is false.
  const files = maps.map((map) => ({
    name: `pr-${map.pr}-map.yaml`,
    text: stringify(map, { version: '1.1', lineWidth: 0 }),
  }))
  const numbers = (test: (note: (typeof maps)[number]['releasenote']) => boolean | undefined): string =>
    maps.flatMap(({ pr, releasenote }) => (test(releasenote) ? `#${pr}` : [])).join(', ')
  const unpunctuated = numbers(({ text }) => text !== undefined && !ENDS_IN_PUNCTUATION.test(text.trim()))
  const withheld = numbers((note) => note.do_not_publish)
  return {
    text: files.map(({ text }) => `---\n${text}`).join(''),
    files,
    warnings: [
      ...warnings,
      maps.length === 0 && 'No note has been edited or dropped, so there is no map to write.',
      unpunctuated && `krel's validator wants a note to end in ".", "!" or "?": ${unpunctuated}.`,
      withheld &&
        `krel may still print a note that a map marks do_not_publish. Check its output for ${withheld}.`,
    ].filter((warning): warning is string => Boolean(warning)),
  }
}
