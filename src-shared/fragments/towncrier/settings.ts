import { parse, TomlError } from 'smol-toml'
import { z } from 'zod'
import { compareText } from '../../base/collections'
import { InputError } from '../../base/errors'
import { checked } from '../reading/settings'
import type { TowncrierSettings, TowncrierType } from './types'

const showcontent = z.boolean().default(true)

const TABLE = z.object({
  package: z.string().default(''),
  package_dir: z.string().default('.'),
  name: z.string().default(''),
  version: z.string().optional(),
  filename: z.string().default('NEWS.rst'),
  single_file: z.boolean().default(true),
  directory: z.string().optional(),
  template: z.string().optional(),
  start_string: z.string().default(''),
  title_format: z.union([z.string(), z.literal(false)]).default(''),
  issue_format: z.string().optional(),
  underlines: z.union([z.array(z.string()), z.string()]).default('=-~'),
  wrap: z.boolean().default(false),
  all_bullets: z.boolean().default(true),
  orphan_prefix: z.string().default('+'),
  ignore: z.array(z.string()).default([]),
  section: z.array(z.object({ name: z.string().default(''), path: z.string() })).default([]),
  type: z.array(z.object({ directory: z.string().optional(), name: z.string(), showcontent })).default([]),
  fragment: z.record(z.string(), z.object({ name: z.string().optional(), showcontent })).default({}),
})
const DOCUMENT = z.object({ tool: z.object({ towncrier: TABLE }) })

export type SettingsTable = z.infer<typeof TABLE>

const DEFAULT_TYPES: readonly TowncrierType[] = [
  { key: 'feature', name: 'Features', showsContent: true },
  { key: 'bugfix', name: 'Bugfixes', showsContent: true },
  { key: 'doc', name: 'Improved Documentation', showsContent: true },
  { key: 'removal', name: 'Deprecations and Removals', showsContent: true },
  { key: 'misc', name: 'Misc', showsContent: false },
]
const START = 'towncrier release notes start'
/** `towncrier:default`, `towncrier:default.md`. */
const DEFAULT_TEMPLATE = /^towncrier(?:\.templates)?:default(?:\.\w+)?$/
/** Each word of a package's name, which towncrier capitalises for the heading. */
const WORD = /\p{L}+/gu

/** The `[tool.towncrier]` of a TOML file, with its defaults. */
export function readTable(text: string): SettingsTable {
  try {
    return checked(DOCUMENT, parse(text)).tool.towncrier
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const cause = error.message.split('\n')[0]!.replace('Invalid TOML document: ', '')
    throw new InputError(`It is not valid TOML at line ${error.line}: ${cause}.`)
  }
}

export function towncrierSettingsOf(table: SettingsTable): TowncrierSettings {
  const isMarkdown = table.filename.toLowerCase().endsWith('.md')
  const sections = table.section.length > 0 ? table.section : [{ name: '', path: '' }]
  return {
    markup: isMarkdown ? 'markdown' : 'rst',
    name: table.name || table.package.replace(WORD, capitalised),
    types: typesOf(table),
    sections: sections.map(({ name, path }) => ({ name, folder: folderOf(table, path) })),
    titleFormat: table.title_format,
    issueFormat: table.issue_format ?? null,
    startString: table.start_string || (isMarkdown ? `<!-- ${START} -->` : `.. ${START}`),
    underlines: [...table.underlines],
    wrap: table.wrap,
    allBullets: table.all_bullets,
    orphanPrefix: table.orphan_prefix,
    template: table.template === undefined || DEFAULT_TEMPLATE.test(table.template) ? null : table.template,
  }
}

function folderOf({ directory, package_dir, package: name }: SettingsTable, section: string): string {
  const parts = directory === undefined ? [package_dir, name, section, 'newsfragments'] : [directory, section]
  return parts.filter(Boolean).join('/')
}

/** Types that are given as tables come in the order of their keys, and those in an array as they are listed. */
function typesOf({ fragment, type }: SettingsTable): readonly TowncrierType[] {
  const tables = Object.entries(fragment).sort(([a], [b]) => compareText(a, b))
  if (tables.length > 0) {
    return tables.map(([key, { name, showcontent }]) => ({
      key,
      name: name ?? capitalised(key),
      showsContent: showcontent,
    }))
  }
  if (type.length === 0) return DEFAULT_TYPES
  return type.map(({ directory, name, showcontent }) => ({
    key: directory ?? name.toLowerCase(),
    name,
    showsContent: showcontent,
  }))
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()
}
