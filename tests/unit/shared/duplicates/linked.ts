import { finish } from '@shared/base/steps'
import { clusterInSteps } from '@shared/duplicates/clustering/cluster'
import { findLinks } from '@shared/duplicates/find-links'
import { catalogOf } from '../../support/builders'
import { branchFiles, credit } from './branch-files'

export function linkFiles(files) {
  const catalog = catalogOf(files)
  const linkage = JSON.parse(JSON.stringify(findLinks(catalog)))
  return { catalog, linkage, ...finish(clusterInSteps(catalog, linkage, [])) }
}

export const link = (releases) => linkFiles(branchFiles(releases))

export function outcomeOf({ changes, suggestions }) {
  return changes.length === 1 ? 'merged' : suggestions.length > 0 ? 'suggested' : 'apart'
}

/** What becomes of two notes under pull requests of their own. */
export function outcome(first, second, [versionA, versionB] = ['1.4.2', '1.5.0']) {
  const [a, b] = [`${first} ${credit(11)}`, `${second} ${credit(12)}`]
  return outcomeOf(
    link(versionA === versionB ? { [versionA]: [a, b] } : { [versionA]: [a], [versionB]: [b] }),
  )
}
