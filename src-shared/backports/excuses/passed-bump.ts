import { getOrCreate, groupBy } from '../../base/collections'
import { bumpInText } from '../../compare/bumps'
import { rolesOf } from '../../coverage/routine/rule'
import type { Bump } from '../../duplicates/wording/bump'
import { compareParsedVersions } from '../../model/version'
import type { Branch } from '../branches/branch'
import { bareSubject } from '../history/messages'
import type { ExcuseRule } from './excuse'

/** The `fix(deps): ` of `fix(deps): bump yaml to 2.2`, which is no part of what the words say. */
const LABEL = /^(?:fix|chore|build|deps|dependenc\w+)(?:\([^()]{0,60}\))?: /i

const bumpOf = (text: string): Bump | null => bumpInText(bareSubject(text).replace(LABEL, ''))

/** Go 1.22.9 is no loss to a branch that has gone to Go 1.24. */
export const passedBump: ExcuseRule = (_scope, trails) => {
  const byBranch = new Map<Branch, Map<string, Bump[]>>()
  const bumpsOn = (branch: Branch): Map<string, Bump[]> => {
    const texts = trails
      .filter(({ sightings }) => (sightings.get(branch)?.state ?? 'reverted') !== 'reverted')
      .flatMap(({ changes, original }) => [
        ...changes.map(({ lead }) => lead.text),
        ...(original ? [original, ...original.commits] : []).map(({ subject }) => subject),
      ])
    return groupBy(
      texts.flatMap((text) => bumpOf(text) ?? []),
      ({ subject }) => subject,
    )
  }
  return ({ text, kind, branch, trail: { original } }) => {
    const bump = bumpOf(text)
    if (!bump) return null
    const later = getOrCreate(byBranch, branch, () => bumpsOn(branch))
      .get(bump.subject)
      ?.find(({ version }) => compareParsedVersions(version, bump.version) >= 0)
    if (later) return `The branch has gone as far or further, to ${later.target.term}.`
    // Many dependencies move at once, under a subject that names none, so git cannot show that this one has not.
    const isDependency = original !== null && rolesOf(original).includes('dependencies')
    return isDependency && kind !== 'security'
      ? 'It moves a dependency, and each branch keeps its own.'
      : null
  }
}
