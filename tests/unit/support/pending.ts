import { buildCatalog } from '@shared/catalog/build-catalog'
import { findLinks } from '@shared/duplicates/find-links'
import { nextReleases } from '@shared/fragments/next/next-releases'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { parseSource } from '../../../src-main/folder/parse-source'
import { survey } from '../../../src-main/folder/survey'
import { temporaryFolder } from './temporary-folder'

/** Reads a real folder as the command line does. */
export async function reviewOfFolder(folder: string, triage = EMPTY_TRIAGE, settings = []) {
  const { sources, known } = await survey(folder, settings)
  const files = [...(await Promise.all(sources.map((source) => parseSource(source)))), ...known]
  const catalog = buildCatalog(files, { folder, settings })
  return buildReview(catalog, findLinks(catalog), triage)
}

export function reviewOfFiles(files: Record<string, string>) {
  return reviewOfFolder(temporaryFolder(files, 'relay'))
}

/** The proposed version of each project, by name. */
export async function nextOfFiles(files: Record<string, string>, date = null) {
  const proposals = nextReleases(await reviewOfFiles(files), date)
  return Object.fromEntries(proposals.map(({ project, version }) => [project, version]))
}

export function changeset(levels: Record<string, string>, summary = 'Mend the thing.') {
  const lines = Object.entries(levels).map(([name, level]) => `"${name}": ${level}\n`)
  return `---\n${lines.join('')}---\n\n${summary}\n`
}

/** The files of a monorepo that uses Changesets, given each package's manifest by name. */
export function monorepo(packages: Record<string, object>, config = {}, cli = '^3.0.0') {
  const root = { private: true, workspaces: ['packages/*'], devDependencies: { '@changesets/cli': cli } }
  return {
    'package.json': JSON.stringify(root),
    '.changeset/config.json': JSON.stringify(config),
    ...Object.fromEntries(
      Object.entries(packages).map(([name, manifest]) => [
        `packages/${name.split('/').at(-1)}/package.json`,
        JSON.stringify({ name, version: '1.0.0', ...manifest }),
      ]),
    ),
  }
}

export const CHANGIE_CONFIG = `changesDir: .changes
unreleasedDir: unreleased
headerPath: header.tpl.md
changelogPath: CHANGELOG.md
versionExt: md
versionFormat: '## {{.Version}} - {{.Time.Format "2006-01-02"}}'
kindFormat: '### {{.Kind}}'
changeFormat: '* {{.Body}} ([#{{.Custom.Issue}}](https://github.com/acme/relay/issues/{{.Custom.Issue}}))'
kinds:
  - label: Added
    auto: minor
  - label: Fixed
    key: fix
    auto: patch
  - label: Chore
    auto: none
  - label: Other
newlines:
  afterChangelogHeader: 1
  beforeChangelogVersion: 1
  endOfVersion: 1
`

export function change(kind: string, body: string, issue = 7, more = '') {
  return `${more}kind: ${kind}\nbody: ${body}\ntime: 2026-03-01T09:00:0${issue % 10}Z\ncustom:\n  Issue: "${issue}"\n`
}
