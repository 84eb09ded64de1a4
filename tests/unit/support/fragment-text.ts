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
