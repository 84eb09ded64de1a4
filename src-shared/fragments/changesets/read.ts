import { InputError } from '../../base/errors'
import { type ParsedFile, type Ref, unreadFile } from '../../model/file'
import type { Target } from '../../model/pending'
import { entryOf } from '../reading/entry'
import { doubtfulFile, fragmentFile, pendingRelease, readFragment, settingsFile } from '../reading/files'
import { pathIn, type ToolReader } from '../reading/repository'
import { type Changeset, readChangeset } from './changeset'
import { planReleases } from './plan'
import { readRules, type Rules } from './rules'
import { type ChangesetDetails, CHANGESETS, type ChangesetsSettings, HEADINGS } from './types'
import { readMonorepo } from './workspace'

/** `brave-owls-sing.md`, but not the documents that are kept beside changesets. */
const CHANGESET_NAME = /^(?!\.|(?:readme|agents|claude|gemini)\.md$).+\.md$/i

export const read: ToolReader = (repository, root, path) => {
  const { rules, settings } = readRules(repository, readMonorepo(repository, root))
  const targets = new Map<string, Target>()
  for (const { name, folder } of rules.packages.values())
    targets.set(name, { changelog: pathIn(folder, 'CHANGELOG.md'), folder, name })

  const asked: ChangesetDetails['levels'][] = []
  const known = new Map<string, ChangesetDetails['levels']>()
  const folder = repository.resolve(root, '.changeset')
  const announced = new Set(rules.pre?.changesets.map((id) => pathIn(folder, `${id}.md`)))
  const preFolder = repository.resolve(folder, 'pre')
  const files = [folder, preFolder].flatMap((place) =>
    repository
      .list(place)
      .filter((name) => CHANGESET_NAME.test(name))
      .map((name) => {
        const file = pathIn(place, name)
        if (rules.pre?.mode === 'pre' && (place === preFolder || announced.has(file)))
          return unreadFile(file, 'skipped', 'A pre-release has announced it. It returns when pre mode ends.')
        return readFragment(repository, file, (text) => {
          const changeset = readChangeset(text, known)
          checkPackages(changeset, rules)
          asked.push(changeset.details.levels)
          return interpret(file, text, changeset, targets, settings)
        })
      }),
  )

  const plan = planReleases(rules, asked.flat())
  const named = new Set(asked.flat().map(([name]) => name))
  const planned = [...targets].map(([name, target]): Target => {
    const release = plan.get(name)
    if (release) return { ...target, next: { version: release.version, reason: release.reason } }
    return named.has(name) ? { ...target, next: null } : target
  })
  // A package that only follows others has no fragment, so its release comes from the settings.
  const releases = [...plan].map(([name, { dependencies }]) =>
    pendingRelease(targets.get(name)!, [], dependencies),
  )
  const setup = { tool: CHANGESETS, targets: planned, fragmentFolders: [folder, preFolder], settings }
  return [settingsFile(path, setup, releases), ...files]
}

function checkPackages({ details: { levels } }: Changeset, { packages, skipped }: Rules): void {
  const names = levels.map(([name]) => name)
  const unknown = names.find((name) => !packages.has(name))
  if (unknown !== undefined)
    throw new InputError(`It names "${unknown}", which is no package of the workspace.`)
  const idle = names.filter((name) => skipped.has(name))
  if (idle.length > 0 && idle.length < names.length) {
    throw new InputError(
      `It names ${idle.join(', ')}, which Changesets does not release, beside others. Split it.`,
    )
  }
}

function interpret(
  path: string,
  text: string,
  { body, details, line, endLine }: Changeset,
  targets: ReadonlyMap<string, Target>,
  settings: ChangesetsSettings,
): ParsedFile {
  const levels = details.levels.filter(([, level]) => level !== 'none')
  if (levels.length === 0) return unreadFile(path, 'skipped', 'It asks for no release.')
  if (body === '') return doubtfulFile(path, 'It asks for a release, but has no words for the changelog.')
  const note = { body, line, endLine, refs: refsOf(details, settings), authors: details.authors }
  const releases = levels.map(([name, level]) =>
    pendingRelease(targets.get(name)!, [
      entryOf({ ...note, markup: 'markdown', heading: HEADINGS[level], type: '' }),
    ]),
  )
  return fragmentFile(path, text, { body, details }, releases)
}

function refsOf({ pull, commit }: ChangesetDetails, { repository }: ChangesetsSettings): Ref[] {
  const refOf = (type: 'pull' | 'commit', id: string | null): Ref[] =>
    id === null
      ? []
      : [{ type, id, url: repository && `https://github.com/${repository}/${type}/${id}`, credited: true }]
  return [...refOf('pull', pull), ...refOf('commit', commit)]
}
