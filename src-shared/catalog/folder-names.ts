/** `packages`, `crates`, `@acme`: a folder whose children are packages, whatever they are called. */
const PACKAGES =
  /^(?:packages?|pkgs|crates|gems|libs|libraries|modules|apps|plugins|projects|workspaces|@.+)$/i
/** `CHANGELOG`, `.changes`, `changelog.d`, `release-notes`. */
const CHANGELOGS = /^\.?(?:change[-_ ]?logs?|changes|rel(?:ease)?[-_ ]?notes|whats[-_]?new)(?:\.d)?$/i
/** `docs`, `website`, `dist`: where a changelog is published or built to, and so may be a copy. */
const PUBLISHED =
  /^(?:_?(?:docs?|site|build)|(?:versioned|api)[-_]docs|doc(?:root|site|umentation)|web-?site|www|wiki|manual|gh-pages|public|dist|out|target|i18n|locales?|translations?)$/i
/** `website`, `docroot`: a project's site, which unlike `build` or `public` is never a part of the product. */
const SITE = /^(?:sites?|web-?site|www|doc(?:root|site|umentation))$/i
/** `com.acme.doc`, `relay-docs`: the module that builds a project's site. */
const DOCS_MODULE = /[-_.]doc(?:s|umentation)?$/i
/** Where an R package keeps the files that it installs, its `NEWS.Rd` among them. */
const R_INSTALLED = 'inst'
/** `content`, `pages`: how a site arranges its files, which says nothing of whose they are. */
const SITE_PART =
  /^(?:src|main|content|pages|markdown|asciidoc|xdoc|sphinx|html|about|project|community|development|guides?|reference|misc|meta)$/i
/** `zh`, `pt-BR`, `zh_Hans`, `CN`. Codes that more often mean something else, such as `cs` and `ts`, are left out. */
const LANGUAGE = String.raw`(ar|chs|cht|cn|de|en|es|fa|fr|id|it|ja|jp|ko|kr|nl|pl|pt|ru|th|tr|tw|uk|vi|zh)(?:[-_](?:[a-z]{2}|han[st]))?`
const LANGUAGE_FOLDER = new RegExp(`^${LANGUAGE}$`, 'i')
/** The `.zh-CN.md` of `CHANGELOG.zh-CN.md`. */
const LANGUAGE_SUFFIX = new RegExp(String.raw`[-_.]${LANGUAGE}\.[a-z]+$`, 'i')
/** `更新日志`, `変更履歴`. */
const CHINESE_OR_JAPANESE = /[\u3040-\u9fff]/

export function holdsPackages(folderName: string): boolean {
  return PACKAGES.test(folderName)
}

export function isChangelogFolder(folderName: string): boolean {
  return CHANGELOGS.test(folderName)
}

/**
 * Whether the last of these folders only files a changelog away, rather than naming a project:
 * the `build` of `docs/build`, the `content` of `website/content`, or the `src` of `src/changes`. `below` is the folder in it that leads to the file.
 */
export function isFilingFolder(folders: readonly string[], below = ''): boolean {
  const [name = '', parent = ''] = folders.toReversed()
  if (holdsPackages(parent)) return false
  if (
    name === R_INSTALLED ||
    (name === 'misc' && folders.length === 1) ||
    (name === 'src' && (CHANGELOGS.test(below) || below === 'site' || below === 'docs'))
  )
    return true
  const isInSite = folders.slice(0, -1).some((folder) => PUBLISHED.test(folder))
  if (SITE.test(name) || (DOCS_MODULE.test(name) && PUBLISHED.test(below))) return true
  return isInSite && (PUBLISHED.test(name) || SITE_PART.test(name) || name === 'en')
}

/** What the folders on a file's path say about it. */
export interface Whereabouts {
  /** The folder of the package that the file speaks for: `packages/cli` for `packages/cli/docs/news.md`. */
  readonly owner: string
  /** It lies in documentation, a site or a build's output. */
  readonly isPublished: boolean
  /** In lower case, where the path names one. */
  readonly language: string | null
}

export function whereaboutsOf(path: string): Whereabouts {
  const folders = path.split('/')
  const name = folders.pop() ?? ''
  // A package may be called `docs`, `build` or `de`, so its name says nothing.
  const roles = folders.map((folder, index) => (holdsPackages(folders[index - 1] ?? '') ? '' : folder))
  const end = roles.findIndex(
    (role) =>
      PUBLISHED.test(role) || CHANGELOGS.test(role) || LANGUAGE_FOLDER.test(role) || role === R_INSTALLED,
  )
  const owner = end < 0 ? folders : folders.slice(0, roles[end - 1] === 'src' ? end - 1 : end)
  const marked = LANGUAGE_SUFFIX.exec(name)?.[0].slice(1, name.lastIndexOf('.') - name.length)
  const language =
    marked ?? roles.find((role) => LANGUAGE_FOLDER.test(role)) ?? CHINESE_OR_JAPANESE.exec(name)?.[0]
  return {
    owner: owner.join('/'),
    isPublished: roles.some((role) => PUBLISHED.test(role)),
    language: language?.toLowerCase() ?? null,
  }
}
