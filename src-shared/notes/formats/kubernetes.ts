import { listOf } from '../../base/list-of'
import { parseVersion } from '../../model/version'
import { isAdvisory, type DraftNote, type NotesDocument, type DraftSection } from '../document/document'
import { groupingOf } from '../document/drafts'
import { asMarkdownLine } from '../document/markdown-text'
import { HIGHLIGHTS, OVERVIEW, URGENT } from '../document/sections'
import { soleRelease } from '../document/title'
import type { Writer } from './format'
import {
  closingBlocks,
  creditOf,
  dependencyBlocks,
  markdownHeading,
  markdownFile,
  openingBlocks,
  sectionBlocks,
} from './markdown-parts'
import { retitle, type Titles } from './retitle'

/** krel's titles, in its order, and two for the kinds that it lacks. */
const TITLES: Titles = [
  ['Security', ['security']],
  ['Deprecation', ['removal', 'deprecation']],
  ['API Change', ['api']],
  ['Feature', ['feature']],
  ['Documentation', ['documentation']],
  ['Bug or Regression', ['fix']],
  ['Other (Cleanup or Flake)', ['maintenance']],
  ['Known Issues', ['known-issue']],
  ['Uncategorized', ['change', 'other']],
]

const BODY_TITLES = {
  kind: 'Changes by Kind',
  group: 'Changes by SIG',
  package: 'Changes by Package',
  release: 'Changes by Release',
}

/** `([#12](…), [@dev-one](…)) [SIG Apps and Node]`. */
export function creditWithSigs(note: DraftNote, document: NotesDocument): string {
  const sigs =
    document.draft.credits && note.groups.length > 0 ? `[SIG ${asMarkdownLine(listOf(note.groups))}]` : ''
  return [creditOf(note, document), sigs].filter(Boolean).join(' ')
}

const tagOf = (version: string): string => (parseVersion(version) ? `v${version}` : version)

export const write: Writer = (document) => {
  const { draft, title } = document
  const release = soleRelease(document)
  const blocks = (section: DraftSection, level: number): string[] =>
    section.notes.length > 0 ? sectionBlocks(section, level, document, creditWithSigs) : []

  const sections = retitle(document, TITLES)
  const urgent = sections.filter(({ key }) => key === URGENT)
  const asides = sections.filter(({ notes }) => notes[0]?.aside)
  const summaries = sections.filter(({ key }) => key === OVERVIEW || key === HIGHLIGHTS)
  const body = sections.filter((section) => ![...urgent, ...summaries, ...asides].includes(section))
  const advisories = body.flatMap(({ notes }) => notes.filter(isAdvisory))
  const changes = body.flatMap((section) =>
    blocks({ ...section, notes: section.notes.filter((note) => !isAdvisory(note)) }, 3),
  )

  return {
    text: markdownFile([
      markdownHeading(1, release?.version && !draft.title.trim() ? tagOf(release.version) : title),
      ...openingBlocks(document),
      release?.previous ? markdownHeading(2, `Changelog since ${tagOf(release.previous)}`) : '',
      ...blocks(
        { key: 'advisories-fixed', title: 'Important Security Information', kind: null, notes: advisories },
        2,
      ),
      ...urgent.flatMap((section) => [
        markdownHeading(2, 'Urgent Upgrade Notes'),
        ...blocks({ ...section, title: '(No, really, you MUST read this before you upgrade)' }, 3),
      ]),
      ...summaries.flatMap((section) => blocks(section, 2)),
      changes.length > 0 ? markdownHeading(2, BODY_TITLES[groupingOf(draft)]) : '',
      ...changes,
      ...asides.flatMap((section) => blocks(section, 2)),
      ...dependencyBlocks(document, 2),
      ...closingBlocks(document, 2),
    ]),
  }
}
