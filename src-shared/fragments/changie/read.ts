import { count } from '../../base/count'
import { InputError } from '../../base/errors'
import { type ParsedFile, unreadFile } from '../../model/file'
import { highestLevel, LEVELS, type Target } from '../../model/pending'
import { compareVersions, parseVersion } from '../../model/version'
import { doubtfulFile, fragmentFile, pendingRelease, readFragment, settingsFile } from '../reading/files'
import { pathIn, type Repository, type ToolReader } from '../reading/repository'
import { type ChangieFragment, entryOfChange, readChange } from './change'
import { type Config, readConfig, changieSettingsOf } from './settings'
import { fillGoTemplate, valuesOfChange } from './template'
import { CHANGIE, type ChangieSettings } from './types'

/** What changie steps from when nothing has been released. */
const NO_VERSION = 'v0.0.0'
/** The `.md` of `v1.2.0.md`. */
const EXTENSION = /\.[^.]*$/

export const read: ToolReader = (repository, root, path) => {
  const config = readConfig(repository.read(path) ?? '')
  const targets = targetsOf(repository, root, config)
  const latest = targets.map((target) => latestOf(repository, target))
  const settings = changieSettingsOf(repository, root, config, latest)

  const changes: { change: ChangieFragment; target: Target }[] = []
  const interpret = (file: string, text: string): ParsedFile => {
    const change = readChange(text, settings)
    const { project } = change.details
    const target = targets.find(({ name }) => name === null || name === project)
    if (!target) {
      const keys = targets.map(({ name }) => name).join(', ')
      throw new InputError(`Its project is "${project}", and must be one of ${keys}.`)
    }
    changes.push({ change, target })
    const entry = entryOfChange(change, settings)
    if (!entry) return doubtfulFile(file, 'It has no body.')
    return fragmentFile(file, text, { body: change.body, details: change.details }, [
      pendingRelease(target, [entry]),
    ])
  }
  const folder = repository.resolve(root, pathIn(config.changesDir, config.unreleasedDir))
  const files = repository.list(folder).flatMap((name) => {
    const file = pathIn(folder, name)
    if (name.endsWith('.yaml')) return readFragment(repository, file, (text) => interpret(file, text))
    if (name.startsWith('.') || name.toLowerCase().startsWith('readme')) return []
    const isFrame = [settings.versionHeader?.path, settings.versionFooter?.path].includes(file)
    return isFrame
      ? unreadFile(file, 'skipped', 'It opens or closes the next release.')
      : doubtfulFile(file, 'changie will pass it over, since its name does not end in ".yaml".')
  })

  const planned = targets.map((target, index) => {
    const own = changes.flatMap((each) => (each.target === target ? each.change : []))
    return { ...target, ...nextByAuto(own, latest[index]!, settings) }
  })
  return [
    settingsFile(path, { tool: CHANGIE, targets: planned, fragmentFolders: [folder], settings }),
    ...files,
  ]
}

function targetsOf(repository: Repository, folder: string, config: Config): Target[] {
  const projects =
    config.projects.length > 0 ? config.projects : [{ key: '', changelog: config.changelogPath }]
  return projects.map(({ key, changelog }) => {
    const versions = pathIn(config.changesDir, key)
    return {
      changelog: repository.resolve(folder, changelog || pathIn(versions, `v{version}.${config.versionExt}`)),
      folder,
      name: key || null,
      versionsFolder: repository.resolve(folder, versions),
    }
  })
}

function latestOf(repository: Repository, { versionsFolder = '' }: Target): string {
  const versions = repository.list(versionsFolder).map((name) => name.replace(EXTENSION, ''))
  const ordered = versions
    .filter((name) => parseVersion(name))
    .sort((a, b) => compareVersions(a, b, 'semantic'))
  return ordered.at(-1) ?? NO_VERSION
}

/** What `changie next auto` says. It has no answer unless the kind of every change has a level. */
function nextByAuto(
  changes: readonly ChangieFragment[],
  latest: string,
  settings: ChangieSettings,
): Pick<Target, 'next'> {
  const asked = changes.flatMap(({ body, details }) => {
    const kind = settings.kinds.find(({ key }) => key === details.kind)
    const written = fillGoTemplate(kind?.auto ?? '', valuesOfChange(body, details, settings))
    const level = LEVELS.find((each) => each === written)
    return kind && level ? { kind: kind.key, level } : []
  })
  if (asked.length === 0 || asked.length < changes.length) return {}
  const level = highestLevel(asked.map((each) => each.level))
  if (level === 'none') return { next: null }

  const { numbers, prerelease } = parseVersion(latest, 'semantic')!
  const [major = 0, minor = 0, patch = 0] = numbers
  const steps = {
    major: [major + 1, 0, 0],
    minor: [major, minor + 1, 0],
    patch: [major, minor, prerelease ? patch : patch + 1],
  }
  const kinds = asked.filter((each) => each.level === level).map(({ kind }) => kind)
  const reason = `${level}: ${count(kinds.length, 'change')} of kind ${[...new Set(kinds)].join(', ')}`
  return { next: { version: steps[level].join('.'), reason } }
}
