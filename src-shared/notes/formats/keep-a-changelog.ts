import type { NotesDocument } from '../document/document'
import { soleRelease } from '../document/title'
import type { Writer } from './format'
import {
  closingBlocks,
  dependencyBlocks,
  markdownHeading,
  markdownFile,
  openingBlocks,
  sectionBlocks,
} from './markdown-parts'
import { retitle, type Titles } from './retitle'

const TITLES: Titles = [
  ['Added', ['feature']],
  ['Changed', ['api', 'change', 'documentation', 'maintenance', 'other']],
  ['Deprecated', ['deprecation']],
  ['Removed', ['removal']],
  ['Fixed', ['fix']],
  ['Security', ['security']],
  // The convention has no place for these, and under "Changed" they would mislead.
  ['Known issues', ['known-issue']],
]

function headings(document: NotesDocument): string[] {
  const { draft, title, date } = document
  const release = soleRelease(document)
  if (!release) return [markdownHeading(1, 'Changelog'), markdownHeading(2, title)]
  const version = `## [${release.version ?? 'Unreleased'}]${date ? ` - ${date}` : ''}${release.withdrawn ? ' [YANKED]' : ''}`
  return [markdownHeading(1, draft.title.trim() || 'Changelog'), version]
}

export const write: Writer = (document) => ({
  text: markdownFile([
    ...headings(document),
    ...openingBlocks(document, soleRelease(document) && ''),
    ...retitle(document, TITLES).flatMap((section) => sectionBlocks(section, 3, document)),
    ...dependencyBlocks(document, 3),
    ...closingBlocks(document, 3),
  ]),
})
