import { join } from 'node:path'
import { LIMITS } from '@shared/model/limits'
import { decodeText, readBytes } from './read-text'

/** Gives what a manifest calls its package. It may throw, or give anything else, for one that is damaged. */
type NameReader = (text: string, file: string) => unknown

const valueAt = (data: unknown, ...keys: string[]): unknown =>
  keys.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], data)

const fromJson: NameReader = (text) => {
  const data: unknown = JSON.parse(text)
  // A private package only holds a repository's tools or workspaces, under a name such as `root`.
  return valueAt(data, 'private') === true ? null : valueAt(data, 'name')
}

/** The settings with which a `pyproject.toml` says that it only holds tools, such as those that build the docs. */
const NO_PACKAGE = [
  ['uv', 'package'],
  ['poetry', 'package-mode'],
  ['pdm', 'distribution'],
]

const fromToml =
  (...tables: string[][]): NameReader =>
  async (text) => {
    const data = (await import('smol-toml')).parse(text)
    if (NO_PACKAGE.some((keys) => valueAt(data, 'tool', ...keys) === false)) return null
    return tables.map((table) => valueAt(data, ...table, 'name')).find(Boolean)
  }

const fromLine =
  (pattern: RegExp): NameReader =>
  (text) =>
    pattern.exec(text)?.[1]

/** The `relay` of `module github.com/acme/relay/v2`, and the `relay/exp` of `module acme.dev/relay/exp`. */
const GO_MODULE =
  /^module\s+"?(?:(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)\/[^/\s]+\/|[^/\s]+\/)?(\S+?)(?:[/.]v\d+)?"?\s*$/m
/** `Package: relay`. */
const R_PACKAGE = /^Package:\s*(\S+)/m
/** `name = Acme-Relay`, above any `[section]`. */
const PERL_DISTRIBUTION = /^(?:(?!\[).*\r?\n)*?name\s*=\s*(\S+)/
/** `name: relay`, at the margin. */
const YAML_NAME = /^name:\s*["']?([\w.-]+)/m

/** By the name of the file. `package.json` is last, since projects in any language keep their tools in one. */
const READERS: readonly (readonly [RegExp, NameReader])[] = [
  [/^Cargo\.toml$/, fromToml(['package'])],
  [/^pyproject\.toml$/, fromToml(['project'], ['tool', 'poetry'])],
  [/^go\.mod$/, fromLine(GO_MODULE)],
  [/^DESCRIPTION$/, fromLine(R_PACKAGE)],
  [/^dist\.ini$/, fromLine(PERL_DISTRIBUTION)],
  [/^(?:pubspec|Chart)\.yaml$/, fromLine(YAML_NAME)],
  [/.\.(?:gemspec|cabal)$/, (_text, file) => file.slice(0, file.lastIndexOf('.'))],
  [/^(?:composer|deno|jsr)\.json$/, fromJson],
  [/^package\.json$/, fromJson],
]

/** `@acme/relay`, `Acme::Relay`; not a placeholder such as `${name}`. */
const PACKAGE_NAME = /^[@\w][\w@.:/+-]{0,100}$/

/** `relay/relay`, where Composer's vendor is the package itself. */
const SAID_TWICE = /^([\w.-]+)\/\1$/

/** The names that the manifests among a folder's files give, likeliest first. One that cannot be read gives none. */
export async function manifestNames(folder: string, files: readonly string[]): Promise<string[]> {
  const names: string[] = []
  for (const [pattern, read] of READERS) {
    // Of `relay.gemspec` and `relay-rails.gemspec`, the shorter is the project's.
    const [file] = files.filter((each) => pattern.test(each)).sort((a, b) => a.length - b.length)
    if (file === undefined) continue
    try {
      const name = await read(decodeText(readBytes(join(folder, file), LIMITS.fragmentBytes)), file)
      if (typeof name === 'string' && PACKAGE_NAME.test(name)) names.push(name.replace(SAID_TWICE, '$1'))
    } catch {
      // The manifest's own tools will say what is wrong with it, and the title has other sources.
    }
  }
  return names
}
