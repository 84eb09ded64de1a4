import { composeDraft } from '@shared/notes/compose/compose'
import { notesOf } from '@shared/notes/document/document'
import { unsavedDraft } from '@shared/notes/document/drafts'
import { findFormat } from '@shared/notes/formats/formats'
import { renderLiquid } from '@shared/notes/formats/liquid'

export const releaseRange = (version, project = 'relay') => ({ type: 'release', project, version })

/** The document of a draft whose id is `draft`, of one version or of these ranges. */
export function draftOf(review, scope, fields = {}) {
  const ranges = typeof scope === 'string' ? [releaseRange(scope)] : scope
  return composeDraft(review, { ...unsavedDraft(ranges), id: 'draft', ...fields })
}

export const outputOf = async (document, format) =>
  (await findFormat(format).load()).write(document, async (template, json) => renderLiquid(template, json))
export const textOf = async (document, format = 'markdown') => (await outputOf(document, format)).text

export const noteWith = (document, words) =>
  [...notesOf(document), ...document.omissions.map(({ note }) => note)].find(({ text }) =>
    text.includes(words),
  )

/** Each section's title, with the words of its notes. */
export const outlineOf = (document) =>
  document.sections.map(({ title, notes }) => [title, notes.map(({ text }) => text)])

/** A note's text, less the tag that its heading repeats and the dash after a title, which an export need not keep. */
export const wordsOf = (text) =>
  text.replace(/^(?:\[action required\]:?|action required:|fix(?:ed)?:) /i, '').replace(' — ', ' ')
