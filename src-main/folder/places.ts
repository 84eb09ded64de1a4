import { holdsPackages, isChangelogFolder } from '@shared/catalog/folder-names'
import { isVendored } from './vendored'

/** What a folder is for, which decides how the files directly in it are judged. */
export interface Place {
  readonly name: string
  /** Why no file in it is read, whatever its name. */
  readonly leftBecause: string | null
  /** The same for the folders below it. */
  readonly subfoldersLeftBecause: string | null
  /** All its documents are tried, or those with a version in their path. It passes this on to its subfolders. */
  readonly holds: 'changelogs' | 'releases' | null
  /** Set for the opened folder, which is a project's root or only a collection of files. */
  readonly top: 'project' | 'collection' | null
  /** Whether the opened folder is a project's root. */
  readonly isInProject: boolean
  /** Whether the opened folder is a git checkout. */
  readonly isInCheckout: boolean
}

/** Never entered, for their size: a tool's own files, and the packages that a tool installed. */
const FOREIGN = new Set(
  '.git .hg .svn node_modules bower_components site-packages Pods third_party vendor'.split(' '),
)

const VENDORED = 'It comes with code from another project.'

/** Folders whose changelogs are not the project's. A package may have such a name too, and is read. */
const ROLES: readonly (readonly [name: RegExp, reason: string])[] = [
  // `fixtures`, `__fixtures__`, `testdata`, `tests`
  [
    /^_*(?:fixtures?|snapshots|mocks|golden|corpus|t|e2e|tinytest|tests?(?:[-_]?(?:data|fixtures?|cases?|files|resources|suite|dists?|projects?|repos?|apps?|modules?|packages?))?|(?:unit|integration|e2e)[-_]tests?)_*$/i,
    'It is among tests and their data.',
  ],
  // `examples`, `demo`
  [/^_?(?:examples?|samples?|demos?|playgrounds?)$/i, 'It is among examples.'],
  // `templates`, `_layouts`, `{{cookiecutter.name}}`
  [
    /^_?(?:(?:\w+[-_])?templates?|boilerplates?|skeletons?|scaffolds?|stubs|layouts|archetype-resources)$|\{\{/i,
    'It is among templates.',
  ],
  // `deps`, `external`, `3rdparty`
  [/^_?(?:deps|extern(?:als?)?|vendor(?:ed|s)?|bundled|(?:third|3rd)[-_]?party)$/i, VENDORED],
  // `.tox`, `.venv`. The folders that tools keep notes in are not among them.
  [/^\.(?!git(?:hub|lab)$|change|rel|whats|news|\.)/i, 'It is among the files of a tool.'],
]

/** `package.json`, `Cargo.toml`, `relay.gemspec`: what makes a folder a package. */
const MANIFEST =
  /^(?:(?:package|composer|deno|jsr)\.json|(?:Cargo|pyproject|Project)\.toml|setup\.(?:py|cfg)|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|pubspec\.yaml|mix\.exs|DESCRIPTION|Package\.swift|(?:Makefile|Build)\.PL|dist\.ini|Chart\.yaml|.+\.(?:gemspec|cabal|csproj))$/
/** `Makefile`, `CMakeLists.txt`, `requirements-dev.txt`: what builds a project. */
const BUILD_FILE =
  /^(?:CMake\w+\.txt|(?:GNU)?[Mm]akefile.*|(?:Docker|Container|Jenkins|Vagrant|Gem|Rake|Pip|Pod|Proc|[Jj]ust|cpan)file|configure(?:\.ac)?|meson(?:\.build|_options\.txt)|conanfile\.txt|(?:[\w-]+[-_])?(?:requirements|constraints)[\w-]*\.txt|BUILD|WORKSPACE|SConstruct|gradlew|mvnw)$/
/** `README.md`, `LICENSE`. */
const FRONT_PAGE = /^(?:readme|licen[cs]e|copying)\b/i
/** Folders that hold changelogs only where a version is in the path: `releases`, `news`, `release-1.33`. */
const RELEASE_FOLDER = /^(?:releases?|news|history)$|^release[-_]v?\d/i

export function isBuildFile(name: string): boolean {
  return BUILD_FILE.test(name) || MANIFEST.test(name)
}

export function isManifest(name: string): boolean {
  return MANIFEST.test(name)
}

export function isForeignFolder(name: string): boolean {
  return FOREIGN.has(name)
}

/** The opened folder, given the names in it. It was chosen, so its own name never counts against it. */
export function topPlace(name: string, children: readonly string[]): Place {
  const isInCheckout = children.includes('.git')
  const isProject = children.some((child) => isBuildFile(child) || (isInCheckout && FRONT_PAGE.test(child)))
  return {
    name,
    leftBecause: null,
    subfoldersLeftBecause: null,
    // A project may be called `changelog`, and its documents are no more likely to be one for that.
    holds: children.some(isManifest) ? null : holdingOf(name),
    top: isProject ? 'project' : 'collection',
    isInProject: isProject,
    isInCheckout,
  }
}

export function placeIn(parent: Place, name: string, children: readonly string[]): Place {
  const { isInCheckout, isInProject, subfoldersLeftBecause: inherited } = parent
  const isMember = holdsPackages(parent.name)
  // What lies in `.github/workflows` is a tool's as much as the contents of any hidden folder are.
  const called = parent.name === '.github' && name === 'workflows' ? `.${name}` : name
  const role = isMember ? undefined : ROLES.find(([pattern]) => pattern.test(called))?.[1]
  const isCopy = isInProject && isVendored(parent.name, name, children, () => children.some(isManifest))
  const nested =
    isInCheckout && children.includes('.git')
      ? 'It is in another repository, inside this one.'
      : isCopy
        ? VENDORED
        : null
  const holds = holdingOf(name)
  const isPackage = (role !== undefined || holds !== null) && children.some(isManifest)
  return {
    name,
    // A package called `tests` has its own changelog at its top, and its data below.
    leftBecause: inherited ?? nested ?? (isPackage ? null : role) ?? null,
    subfoldersLeftBecause: inherited ?? nested ?? role ?? null,
    holds: isPackage ? null : parent.holds === 'changelogs' ? parent.holds : (holds ?? parent.holds),
    top: null,
    isInProject,
    isInCheckout,
  }
}

function holdingOf(name: string): Place['holds'] {
  return isChangelogFolder(name) ? 'changelogs' : RELEASE_FOLDER.test(name) ? 'releases' : null
}
