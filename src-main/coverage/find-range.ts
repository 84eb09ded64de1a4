import { InputError } from '@shared/base/errors'
import type { Question } from '@shared/coverage/question/question'
import { tagOf, tagsBetween, type VersionTag } from '@shared/coverage/question/tags'
import type { Bounds } from '@shared/model/commit'
import { readTags, resolveCommit } from '../git/refs'
import type { GitRepository } from '../git/repository'

/** One end of a range. */
export interface End {
  readonly name: string
  readonly commit: string
}

/** A release that the changelog has and git has no tag for, as between writing a release and tagging it. */
export class UntaggedError extends InputError {
  constructor(
    readonly version: string,
    option: string,
  ) {
    super(
      `No tag was found for ${version}. Run "git fetch --tags", tag its commit as v${version}, or choose the range yourself (${option} on the command line).`,
    )
  }
}

export function shallowClone(): InputError {
  return new InputError(
    'This is a shallow clone, which lacks part of the release’s history. Run "git fetch --unshallow --tags".',
  )
}

/** From the previous stable release's tag, or the first commit, to this release's tag, or HEAD. */
export async function findRange(
  repository: GitRepository,
  question: Question,
  tags: readonly VersionTag[],
  bounds: Bounds,
): Promise<{ since: End | null; until: End }> {
  const { version, previous, isPast } = question
  const named = async (name: string): Promise<End> => {
    const commit = await resolveCommit(repository, name)
    if (commit !== null) return { name, commit }
    if (name === 'HEAD') throw new InputError('This repository has no commits yet.')
    throw new InputError(
      `There is no commit, branch or tag "${name}" in this repository. Check its spelling, or fetch it.`,
    )
  }
  const untagged = (missing: string, option: string): InputError =>
    repository.isShallow ? shallowClone() : new UntaggedError(missing, option)

  const own = bounds.until === undefined ? tagOf(question, tags, version) : await named(bounds.until)
  if (!own && isPast) throw untagged(version, '--until')
  const until = own ?? (await named('HEAD'))
  if (bounds.since !== undefined) return { since: await named(bounds.since), until }

  // A release that the changelog lacks still ends the range, if it lies in this one's history.
  const unlisted = tagsBetween(question, tags)
  const merged = new Set(
    unlisted.length > 0 ? (await readTags(repository, until.commit)).map(({ name }) => name) : [],
  )
  const since =
    unlisted.find(({ name }) => merged.has(name)) ??
    (previous === null ? null : tagOf(question, tags, previous))
  if (since === undefined) throw untagged(previous!, '--since')
  return { since, until }
}
