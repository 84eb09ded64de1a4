import { aside } from '../../parse/exported'
import type { NotesDocument } from '../document/document'
import { asMarkdownLine } from '../document/markdown-text'
import type { Writer } from './format'
import {
  closingBlocks,
  dependencyBlocks,
  markdownHeading,
  markdownFile,
  openingBlocks,
  sectionBlocks,
} from './markdown-parts'

function bodyBlocks(document: NotesDocument): string[] {
  return document.sections.flatMap((section, index, sections) => {
    const { part, hint } = section
    if (!part) return sectionBlocks(section, 2, document)
    const opening = [markdownHeading(2, part.title), hint ? aside(asMarkdownLine(hint)) : '']
    return [
      ...(sections[index - 1]?.part?.title === part.title ? [] : opening),
      ...sectionBlocks({ ...section, title: part.subtitle, hint: undefined }, 3, document),
    ]
  })
}

export const write: Writer = (document) => ({
  text: markdownFile([
    markdownHeading(1, document.title),
    ...openingBlocks(document),
    ...bodyBlocks(document),
    ...dependencyBlocks(document, 2),
    ...closingBlocks(document, 2),
  ]),
})
