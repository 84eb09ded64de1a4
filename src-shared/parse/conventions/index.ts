import { advisory } from './advisory'
import { bareNotes } from './bare-notes'
import { contents } from './contents'
import { contributors } from './contributors'
import { boilerplate, type Convention } from './convention'
import { dependencyList } from './dependency-list'
import { downloads } from './downloads'
import { footnotes } from './footnotes'
import { heading } from './heading'
import { headingNote } from './heading-note'
import { illustration } from './illustration'
import { listItem } from './list-item'
import { nameList } from './name-list'
import { noChanges } from './no-changes'
import { noteTable } from './note-table'
import { paragraphNote } from './paragraph-note'
import { placeholder } from './placeholder'
import { prose } from './prose'
import { releaseFact } from './release-fact'
import { sectionLine } from './section-line'
import { sequel } from './sequel'
import { signpost } from './signpost'
import { statistics } from './statistics'
import { withdrawal } from './withdrawal'
import { workspaceDependencies } from './workspace-dependencies'

/** Each block goes to the first of these that takes it. */
export const CONVENTIONS: readonly Convention[] = [
  boilerplate('markup', (block) => block.type === 'markup'),
  advisory,
  headingNote,
  illustration,
  heading,
  withdrawal,
  downloads,
  releaseFact,
  dependencyList,
  workspaceDependencies,
  contents,
  noChanges,
  placeholder,
  footnotes,
  nameList,
  signpost,
  sectionLine,
  contributors,
  statistics,
  noteTable,
  listItem,
  paragraphNote,
  bareNotes,
  sequel,
  prose,
]
