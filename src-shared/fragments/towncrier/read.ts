import picomatch from 'picomatch/posix'
import { type ParsedFile, type Ref, unreadFile } from '../../model/file'
import type { Target } from '../../model/pending'
import { isChangelogName, ownWords } from '../../parse/file-names/file-name'
import { findMarks } from '../../parse/notes/marks'
import { entryOf, spanOfBody } from '../reading/entry'
import { doubtfulFile, fragmentFile, pendingRelease, readFragment, settingsFile } from '../reading/files'
import { nameOf, pathIn, type Repository, type ToolReader } from '../reading/repository'
import { citationOf, OWN_BULLET } from './format'
import { readTable, towncrierSettingsOf, type SettingsTable } from './settings'
import { TOWNCRIER, type TowncrierDetails, type TowncrierSettings, type TowncrierType } from './types'

/** Files that stand among fragments and are none. Letter case does not count. */
const ALWAYS_IGNORED = ['*~', 'readme', 'readme.*']
/** `123` or `123.rst`: a fragment that lacks its type, rather than the notes of a version. */
const ISSUE_ALONE = /^\d+(?:\.\D+)?$/
/** The zeros of `007`. */
const LEADING_ZEROS = /^0+(?=\d+$)/
/** The address in `[#12](https://example.com/issues/12)`, or in any other citation. */
const ADDRESS = /https?:\/\/[^\s<>()]+/

export const read: ToolReader = (repository, folder, path) => {
  const table = readTable(repository.read(path) ?? '')
  const settings = towncrierSettingsOf(table)
  const targets = rootsOf(repository, folder, table).map((root) => targetAt(repository, root, table))
  const patterns = [...ALWAYS_IGNORED, ...table.ignore.filter(Boolean)]
  const matchesPattern = picomatch(patterns, { nocase: true, dot: true, nonegate: true, noextglob: true })
  const isIgnored = (name: string): boolean => name === nameOf(table.template ?? '') || matchesPattern(name)

  const places = targets.flatMap((target) =>
    settings.sections.map(({ name, folder }) => ({
      target,
      section: name,
      folder: repository.resolve(target.folder, folder),
    })),
  )
  const files = places.flatMap(({ target, section, folder }) =>
    repository.list(folder).flatMap((name) => {
      const file = pathIn(folder, name)
      if (file === path || file === target.changelog || name.startsWith('.')) return []
      if (isIgnored(name)) return unreadFile(file, 'skipped', 'towncrier does not take it for a fragment.')
      const named = readName(name, settings)
      if (!named) return misnamed(file, settings)
      return readFragment(repository, file, (text) =>
        interpret(file, text, { ...named, section }, target, settings),
      )
    }),
  )
  const fragmentFolders = places.map((place) => place.folder)
  return [settingsFile(path, { tool: TOWNCRIER, targets, fragmentFolders, settings }), ...files]
}

/** The projects of a monorepo may share one file of settings, each with fragments and a changelog of its own. */
function rootsOf({ folders }: Repository, folder: string, { directory, filename }: SettingsTable): string[] {
  if (directory === undefined) return [folder]
  const own = directory.split('/').filter((part) => part !== '.')
  const others = [...folders].filter(
    ([other, names]) =>
      other !== folder &&
      (folder === '' || other.startsWith(`${folder}/`)) &&
      names.includes(filename) &&
      folders.has(pathIn(other, ...own)) &&
      !names.includes('towncrier.toml'),
  )
  return [folder, ...others.map(([other]) => other)]
}

function targetAt(repository: Repository, folder: string, { filename, version }: SettingsTable): Target {
  return {
    changelog: repository.resolve(folder, filename),
    folder,
    name: null,
    ...(version && { next: { version, reason: 'set as "version" for towncrier' } }),
  }
}

interface Named {
  readonly issue: string
  readonly type: TowncrierType
}

/** The last part of a name that is a type is its type. All before it is the issue: `fix-1.2.feature.2.rst`. */
function readName(name: string, { types, orphanPrefix }: TowncrierSettings): Named | null {
  const parts = name.split('.')
  const at = parts.findLastIndex((part) => types.some(({ key }) => key === part))
  if (at < 1) return null
  const issue = parts.slice(0, at).join('.').trim().replace(LEADING_ZEROS, '')
  const isOrphan = orphanPrefix !== '' && issue.startsWith(orphanPrefix)
  return { issue: isOrphan ? '' : issue, type: types.find(({ key }) => key === parts[at])! }
}

/** Published notes may share the folder, and are left to be read as any changelog is. */
function misnamed(path: string, { types }: TowncrierSettings): ParsedFile[] {
  const name = nameOf(path)
  const isPublished = ownWords(name) === '' && (isChangelogName(name) || !ISSUE_ALONE.test(name))
  if (isPublished) return []
  const keys = types.map(({ key }) => key).join(', ')
  return [doubtfulFile(path, `towncrier will pass it over: name it ISSUE.TYPE, with a type among ${keys}.`)]
}

function interpret(
  path: string,
  text: string,
  { issue, type, section }: Named & { readonly section: string },
  target: Target,
  { markup, issueFormat, allBullets }: TowncrierSettings,
): ParsedFile {
  const body = text.trim()
  if (body === '' && issue === '') return doubtfulFile(path, 'It has neither words nor an issue.')
  const words = allBullets ? body : body.replace(OWN_BULLET, '')
  const entry = entryOf({
    ...spanOfBody(text, text.indexOf(body), body),
    // A fragment with no words asks only for its issue to be listed.
    body: words || citationOf(issue, null),
    markup,
    heading: type.name,
    type: type.key,
    component: section,
    refs: refsOf(issue, issueFormat),
    authors: [],
  })
  const details: TowncrierDetails = { section, type: type.key, issue }
  return fragmentFile(path, text, { body, details, isWordless: !type.showsContent && issue !== '' }, [
    pendingRelease(target, [entry]),
  ])
}

/** `123`, `gh-123` and an advisory's id are references. Any other name is only a label. */
function refsOf(issue: string, issueFormat: string | null): Ref[] {
  const [mark] = findMarks(citationOf(issue, null))
  if (!mark || mark.type === 'author') return []
  const url = ADDRESS.exec(citationOf(issue, issueFormat))?.[0] ?? null
  const linked = findMarks(url ?? '')[0]?.type
  return [{ type: linked && linked !== 'author' ? linked : mark.type, id: mark.id, url, credited: true }]
}
