import { composeDraft } from '@shared/notes/compose/compose'
import { unsavedDraft } from '@shared/notes/document/drafts'
import { styleRepairs, withRepairs } from '@shared/notes/lint/fix-style'
import { STYLE_RULES } from '@shared/notes/lint/rules/style-rules'
import { carryEdits } from '@shared/notes/writing/syntax/carry-edits'
import { planToFragments } from '@shared/notes/writing/tools/to-fragments'
import { editsOf } from '@shared/triage/records'
import { expect, test } from 'vitest'
import { reviewOfFiles } from '../../../support/pending'
import { edited } from '../../../support/review-builder'
import { write } from './written'

/** The files' pending notes, fixed to the convention. */
async function fixed(files) {
  const rules = STYLE_RULES.flatMap(({ id }) => editsOf('rule', { rule: id }, { enabled: true }))
  const review = edited(await reviewOfFiles(files), rules)
  const draft = unsavedDraft([
    { type: 'release', project: review.catalog.projects[0].id, version: '1.1.0', pending: true },
  ])
  return { draft, review: withRepairs(review, styleRepairs(review, composeDraft(review, draft))) }
}

const OLD = 'Version 1.0.0\n-------------\n\n- Added retries.\n'
const NOTES = [
  ['fix :func:`~relay.send` for max_size', 'Fixed :func:`~relay.send` for ``max_size``.'],
  [
    'add a dial, see :ref:`the min_size guide <dials>`',
    'Added a dial, see :ref:`the min_size guide <dials>`.',
  ],
  ['remove the `old lever`_ from :class:`Relay`', 'Removed the `old lever`_ from :class:`Relay`.'],
  [
    'Drop --all. Run this::\n\n    relay send --each max_size',
    'Dropped ``--all``. Run this::\n\n    relay send --each max_size',
  ],
]

test.each(NOTES)(
  'the pending note %j keeps its reStructuredText when it is fixed',
  async (note, expected) => {
    const item = (text) => `- ${text.replaceAll('\n    ', '\n      ')}\n`
    const files = { 'CHANGES.rst': `Unreleased\n----------\n\n${item(note)}\n${OLD}` }
    const { review } = await fixed(files)
    expect((await write(files, '1.1.0', { review }))['CHANGES.rst']).toContain(item(expected))
  },
)

test.each(NOTES)('the fragment %j keeps its reStructuredText when it is fixed', async (note, expected) => {
  const files = {
    'pyproject.toml': '[tool.towncrier]\nname = "Relay"\ndirectory = "changes"\nfilename = "NEWS.rst"\n',
    'NEWS.rst': `.. towncrier release notes start\n\n${OLD}`,
    'changes/7.bugfix.rst': `${note}\n`,
  }
  const { review, draft } = await fixed(files)
  expect((await write(files, '1.1.0', { review }))['NEWS.rst']).toContain(expected.split('\n')[0])
  const { edits } = await planToFragments(review, draft, {
    read: async (path) => files[path],
    today: '2025-03-04',
  })
  expect(edits.map(({ after }) => after)).toEqual([`${expected}\n`])
})

test('an AsciiDoc note keeps its cross reference', () => {
  expect(
    carryEdits(
      '* fix xref:a.adoc[the dial] at last (#1)',
      'asciidoc',
      'fix the dial at last',
      'Fixed the dial at last.',
    ),
  ).toBe('* Fixed xref:a.adoc[the dial] at last. (#1)')
})

test.each([
  ['See the guide for a - b', 'See :ref:`the guide <g>` for a - b'],
  ['See the book for a - b.', null],
  ['See the guide for a-b.', null],
  ['See the guide for a - b and c.', null],
])('the rewording %j is carried whole or not at all', (reworded, expected) => {
  expect(carryEdits('See :ref:`the guide <g>` for a - b.', 'rst', 'See the guide for a - b.', reworded)).toBe(
    expected,
  )
})
