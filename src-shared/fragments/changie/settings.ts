import { z } from 'zod'
import { pathIn, type Repository } from '../reading/repository'
import { checked, fromYaml, within } from '../reading/settings'
import type { ChangieSettings, ChangieText } from './types'

/** YAML takes a label such as `2024` for a number. */
const scalar = z.union([z.string(), z.number().transform(String)])
const text = scalar.default('')
/** No changelog wants more blank lines in a row, and it bounds what is written. */
const MAX_NEWLINES = 100

const CONFIG = z.object({
  changesDir: z.string(),
  unreleasedDir: z.string(),
  changelogPath: text,
  headerPath: text,
  versionExt: z.string().default('md'),
  versionHeaderPath: text,
  versionFooterPath: text,
  versionFileFormat: text,
  versionFormat: text,
  componentFormat: text,
  kindFormat: text,
  changeFormat: text,
  headerFormat: text,
  footerFormat: text,
  components: z.array(scalar).default([]),
  kinds: z
    .array(z.object({ key: text, label: scalar, format: text, changeFormat: text, auto: text }))
    .default([]),
  newlines: z.record(z.string(), z.int().min(0).max(MAX_NEWLINES)).default({}),
  projects: z.array(z.object({ key: scalar, changelog: text })).default([]),
})

export type Config = z.infer<typeof CONFIG>

export function readConfig(text: string): Config {
  return checked(CONFIG, fromYaml(text))
}

export function changieSettingsOf(
  repository: Repository,
  root: string,
  config: Config,
  latest: readonly string[],
): ChangieSettings {
  const textAt = (folder: string, name: string): ChangieText | null => {
    if (name === '') return null
    const path = repository.resolve(repository.resolve(root, folder), name)
    const found = within(path, () => repository.read(path))
    return found === null ? null : { path, text: found }
  }
  const unreleased = pathIn(config.changesDir, config.unreleasedDir)
  const { components, versionFormat, componentFormat, kindFormat, changeFormat, headerFormat, footerFormat } =
    config
  return {
    markup: config.versionExt === 'rst' ? 'rst' : 'markdown',
    kinds: config.kinds.map((kind) => ({ ...kind, key: kind.key || kind.label })),
    components,
    versionFormat,
    componentFormat,
    kindFormat,
    changeFormat,
    headerFormat,
    footerFormat,
    versionFileFormat: config.versionFileFormat || `{{.Version}}.${config.versionExt}`,
    title: textAt(config.changesDir, config.headerPath)?.text ?? '',
    versionHeader: textAt(unreleased, config.versionHeaderPath),
    versionFooter: textAt(unreleased, config.versionFooterPath),
    newlines: config.newlines,
    latest,
  }
}
