import type { Writer } from './format'
import {
  closingBlocks,
  dependencyBlocks,
  markdownHeading,
  markdownFile,
  openingBlocks,
  sectionBlocks,
} from './markdown-parts'

export const write: Writer = (document) => ({
  text: markdownFile([
    markdownHeading(1, document.title),
    ...openingBlocks(document),
    ...document.sections.flatMap((section) => sectionBlocks(section, 2, document)),
    ...dependencyBlocks(document, 2),
    ...closingBlocks(document, 2),
  ]),
})
