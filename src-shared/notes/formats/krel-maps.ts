import { Document, Scalar, visit } from 'yaml'
import { krelDraftOf } from '../krel/pull-requests'
import { escapeControls, needsEscapes } from './controls'
import type { Writer } from './format'

/** What krel's validator asks of a map's text. */
const ENDS_IN_PUNCTUATION = /[.!?]$/

function yamlOf(value: unknown): string {
  // krel reads YAML 1.1, where a bare `no` is false.
  const yaml = new Document(value, { version: '1.1' })
  visit(yaml, {
    Scalar: (_key, scalar) => {
      if (typeof scalar.value === 'string' && needsEscapes(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE
    },
  })
  return escapeControls(yaml.toString({ lineWidth: 0 }))
}

export const write: Writer = (document) => {
  const { maps: byNumber, warnings } = krelDraftOf(document)
  const maps = [...byNumber.values()]
  const files = maps.map((map) => ({
    name: `pr-${map.pr}-map.yaml`,
    text: yamlOf(map),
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
