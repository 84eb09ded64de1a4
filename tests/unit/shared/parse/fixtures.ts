import { readdirSync, readFileSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'

export const FIXTURES = resolve(import.meta.dirname, '../../../fixtures/changelogs')
export const FIXTURE_NAMES = readdirSync(FIXTURES)

/** The text of each file in a case's `input` folder, by path. */
export function inputOf(name: string, fixtures = FIXTURES): Record<string, string> {
  const root = join(fixtures, name, 'input')
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll(sep, '/'), readFileSync(path, 'utf8')]),
  )
}

export const FIXTURE_FILES = FIXTURE_NAMES.flatMap((name) => Object.entries(inputOf(name)))
