import { getOrCreate } from '../../base/collections'
import type { ChangedFile } from '../../model/commit'

/** What a file is for. `product` reaches the project's users, and so may a `manifest`, which says where it runs. */
export type FileRole = 'notes' | 'tests' | 'CI' | 'docs' | 'dependencies' | 'manifest' | 'tooling' | 'product'

/** `changelog.d/12.bugfix`, `.changeset/red-fox.md`, `releasenotes/notes/a.yaml`, `changelog/12.feature.rst`. */
const FRAGMENT =
  /(?:^|\/)(?:\.changesets?|\.?changes|\.?changelogs?(?:\.d)?|news(?:\.d|fragments)?|release-?notes(?:\.d)?|unreleased(?:_\w+)?|upcoming_changes)\/(?!.*\.(?:[cm]?[jt]sx?|go|py|rs|rb|java|c|h|cpp|cs|php|vue|css|html|sh|snap)$)/i
/** `CHANGELOG.md`, `NEWS`, `docs/release-notes.rst`. */
const CHANGELOG =
  /(?:^|\/)(?:change-?log|changes|history|news|release[-_]?notes)(?:[-_.][\w.-]*\d)?(?:\.(?:md|markdown|rst|txt|adoc|xml))?$/i

/** The first that matches a path gives its role. */
const ROLES: readonly (readonly [FileRole, RegExp])[] = [
  // `tests/a.py`, `src/__mocks__/a.js`, `pkg/testdata/a.json`.
  [
    'tests',
    /(?:^|\/)(?:tests?|t|specs?|testdata|test[-_]?(?:utils?|suites?|helpers?|fixtures)|\w+Test|__\w+__|fixtures?|e2e|cypress|bench(?:es|marks?)?|fuzz(?:ing|-data)?)\//,
  ],
  // `a_test.go`, `a.spec.ts`, `test_a.py`, `ParserTest.java`.
  [
    'tests',
    /[._-](?:tests?|spec|bench)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py)$|[a-z]Tests?\.\w+$|\.(?:test|snap|feature)$/,
  ],
  // `testing/a.py` at the top, and Go's packages of test support: `storetest/a.go`, `testserver/a.go`.
  ['tests', /^testing\/|(?:^|\/)(?:test[a-z]+|[a-z]{3,}test)\/[^/]+\.go$/],
  ['notes', FRAGMENT],
  ['notes', CHANGELOG],
  // `.github/workflows/a.yml`, `.gitlab-ci.yml`, `Jenkinsfile`.
  [
    'CI',
    /^(?:\.(?:github|gitlab|circleci|buildkite|azure-pipelines|ci)|ci)\/|(?:^|\/)(?:\.(?:travis|gitlab-ci|cirrus)\.yml|\.?appveyor\.yml|azure-pipelines\.yml|Jenkinsfile)$/,
  ],
  // `package.json`, `pyproject.toml`, `pom.xml`.
  [
    'manifest',
    /(?:^|\/)(?:(?:package|composer)\.json|(?:pyproject|Cargo)\.toml|pom\.xml|setup\.cfg|build\.gradle(?:\.kts)?)$|\.gemspec$/,
  ],
  // `go.mod`, `Cargo.lock`, `requirements/dev.txt`, `vendor/modules.txt`.
  [
    'dependencies',
    /^vendor\/|(?:^|\/)(?:go\.(?:mod|sum|work(?:\.sum)?)|bill-of-materials\.json|package-lock\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|[\w-]+\.lockb?|Gemfile|libs\.versions\.toml|requirements[\w/-]*\.(?:txt|in))$/,
  ],
  // `docs/a.rst`, `README`, `examples/a.js`, `guide.md`.
  [
    'docs',
    /(?:^|\/)(?:docs?|documentation|website|examples?|samples?)\/|^site\/|\.(?:mdx?|markdown|rst|adoc|rdoc)$|(?:^|\/)(?:README|LICEN[CS]E|NOTICE|AUTHORS|COPYING|CONTRIBUT\w+|MAINTAINERS|THANKS|CODEOWNERS|OWNERS)(?:\.txt)?$/,
  ],
  // `.editorconfig`, `.vscode/a.json`, `scripts/release.sh`, `test.sh`, `Makefile`, `eslint.config.js`.
  [
    'tooling',
    /(?:^|\/)\.|^(?:scripts?(?:-dev)?|hack|gradle)\/|^(?:build|test)(?:\.sh)?$|\/scripts\/[^/]+\.sh$|(?:^|\/)(?:Makefile[\w.]*|gradlew[\w.]*|tox\.ini|noxfile\.py|mypy\.ini|codecov\.ya?ml|renovate\.json5?|tsconfig[\w.]*\.json|(?:eslint|prettier|jest|vitest|karma|playwright)\.conf(?:ig)?\.\w+)$/,
  ],
]

/** Far more files than a range of history touches. */
const MAX_REMEMBERED = 200_000
/** The same few files come up in commit after commit. */
const rolesByPath = new Map<string, FileRole>()

export function roleOf(path: string): FileRole {
  if (rolesByPath.size > MAX_REMEMBERED) rolesByPath.clear()
  return getOrCreate(
    rolesByPath,
    path,
    () => ROLES.find(([, pattern]) => pattern.test(path))?.[0] ?? 'product',
  )
}

/** Whether a file lies where projects keep pending notes. It need not exist any more. */
export function isFragmentPath(path: string): boolean {
  return roleOf(path) === 'notes' && !CHANGELOG.test(path)
}

export function touches(
  { files }: { readonly files: readonly ChangedFile[] },
  ...roles: readonly FileRole[]
): boolean {
  return files.some(({ path }) => roles.includes(roleOf(path)))
}
