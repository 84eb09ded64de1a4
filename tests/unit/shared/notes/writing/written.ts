import { unsavedDraft } from '@shared/notes/document/drafts'
import { planWrite } from '@shared/notes/writing/plan-write'
import { reviewOf } from '../../../support/review-builder'

/** The files after a draft of `version` is written into them. */
export async function write(files, version, { review = reviewOf(files), into = undefined, ...fields } = {}) {
  const scope = [{ type: 'release', project: review.catalog.projects[0].id, version, pending: true }]
  const draft = { ...unsavedDraft(scope), id: 'draft', ...fields }
  const read = async (path) => files[path] ?? null
  const { edits } = await planWrite(review, draft, { read, into, today: '2025-03-04' })
  return { ...files, ...Object.fromEntries(edits.map(({ path, after }) => [path, after])) }
}

/** One changelog after its own pending notes are released. */
export async function release(text, version, edits?, name = 'CHANGELOG.md') {
  const files = { [name]: text }
  return (await write(files, version, { review: reviewOf(files, edits) }))[name]
}

/** A changelog after notes from another file, in the manner of Keep a Changelog, are written into it. */
export async function receive(name, text, version, notes) {
  const review = reviewOf({ 'notes/CHANGELOG.md': `## Unreleased\n\n${notes}\n` })
  return (await write({ [name]: text }, version, { review, into: name }))[name]
}
