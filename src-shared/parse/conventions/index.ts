import { advisory } from './advisory'
import { contents } from './contents'
import { contributors } from './contributors'
import { boilerplate, type Convention } from './convention'
import { dependencyList } from './dependency-list'
import { downloads } from './downloads'
import { heading, label } from './heading'
import { listItem } from './list-item'
import { noteTable } from './note-table'
import { prose } from './prose'
import { releaseFact } from './release-fact'
import { signpost } from './signpost'
import { statistics } from './statistics'
import { withdrawal } from './withdrawal'
import { workspaceDependencies } from './workspace-dependencies'

/** Each block goes to the first of these that takes it. */
export const CONVENTIONS: readonly Convention[] = [
  boilerplate('markup', (block) => block.type === 'markup'),
  advisory,
  heading,
  withdrawal,
  downloads,
  releaseFact,
  dependencyList,
  workspaceDependencies,
  contents,
  signpost,
  label,
  contributors,
  statistics,
  noteTable,
  listItem,
  prose,
]
