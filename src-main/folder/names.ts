import { UNKNOWN_MARKUP } from '@shared/catalog/strays'
import type { Claim } from '@shared/model/file'
import { ownWords } from '@shared/parse/file-names/file-name'
import { isBuildFile, type Place } from './places'

const extensions = (names: string): ReadonlySet<string> => new Set(names.split(' '))
const TEXT = extensions(
  'adoc asc asciidoc changes json jsonl log markdown md mdx mkd ndjson old pod rd rdoc rst text txt',
)
/** Far more often settings or a program's pages than notes. */
const DATA = extensions('htm html xhtml xml yaml yml')
/** Documents in a markup that no reader knows. */
const OTHER_DOCUMENT = extensions('docx org pdf rtf tex texi textile wiki')

/** `md` in `notes.md`, and nothing in `v1.2.3`, `1.2.x` or `v2.0.0-rc1`. */
const EXTENSION = /\.(?!x$)([a-z][a-z\d]*)$/i
/** `CHANGELOG-1.27`, `client-CHANGELOG`, `release_notes`, `version-history`, `更新日志`. */
const CHANGELOG_WORD =
  /change[-_ ]?(?:log|archive|history)|rel(?:ease)?[-_ ]?notes|(?:release|version)[-_ ]?history|what'?s[-_ ]?new|(?:更新|变更|變更)日[志誌]|(?:変更|更新)履歴/i
/** Everyday words, which name a changelog only at the start: `CHANGES-pre-1.0`, `History`, `NEWS.1`, `2023-news`. */
const CHANGELOG_START =
  /^(?:changes|history|news|releases)(?![a-z])|^v?\d[\d.x]*[-_](?:changes|history|news)$/i
/** `Pro-Changes`: at a project's root, the changelog of an edition. `breaking-changes` is a guide. */
const EDITION = /^(?!breaking|api|incompatible)\w+[-_](?:changes|history|news)$/i
/** What a site calls its other pages too. */
const EVERYDAY = /^(?:history|news|releases|index)$/i
/** `RELEASE` is a changelog in one project, and the steps of a release in the next. `versions` is as doubtful. */
const RELEASE = /^(?:release|versions)$/i
/** `relay.spec`, `relay.spec.in`, and openSUSE's `relay.changes`. */
const RPM_LOG = /\.(?:spec(?:\.in)?|changes)$/
/** `relay_1.2-1_amd64.changes`, which describes one upload to Debian. */
const DEBIAN_UPLOAD = /_\d[^_]*_\w+\.changes$/
/** `contrib/debian/changelog`: a recipe that a project offers to packagers. */
const DEBIAN_RECIPE =
  /(?:^|\/)(?:contrib|packaging|pkg|distros?|scripts|tools)\/(?:[^/]+\/)?deb(?:ian)?\/changelog$/
/** A part of every name that the patterns above take. It spares them most of a repository's files. */
const MAY_BE_NAMED = /change|rel|history|new|^versions\.(?:md|rst)|\.spec|[更变變変]/i
/** `CHANGELOG_TEMPLATE`, `header.tpl`, `sample-changelog`. */
const TEMPLATE =
  /(?<![a-z])(?:templates?|tpl|tmpl|example|sample)$|^(?:template|example|sample)[-_.](?:change|release)/i
/** `writing-changelogs`, `changelog-format`, `release-notes-guide`: about a changelog, rather than one. */
const ABOUT =
  /(?<![a-z])(?:how-?to|how|writing|adding|guide(?:lines?)?|format|process|policy|checklist|conventions|instructions)(?![a-z])/i
/** `CONTRIBUTING`, `UPGRADE-2.0`, `LICENSE-MIT`: the documents that projects keep beside a changelog. */
const DOCUMENT =
  /^(?:agents|architecture|authors|backers|building|claude|code[-_]of[-_]conduct|codeowners|compatibility|contribut(?:ing|ors)|copy(?:ing|right)|credits|deprecations?|develop(?:ers?|ing|ment)|faq|governance|hacking|install(?:ation)?|licen[cs]es?|maintain(?:ers|ing)|migrat(?:e|ing|ion)|notice|porting|releasing|roadmap|security|support|thanks|todo|upgrad(?:e|ing))(?![a-z])/i
/** `NEWS`, `NEWS.2`. */
const R_NEWS = /^NEWS(?:\.\d+)?$/
/** `README`, which may end in a project's only changelog. */
const README = /^readme(?![a-z])/i
/** `unreleased`, `next`: the pending release in a folder with a file for each. */
const PENDING = /^(?:unreleased|next|upcoming|current)$/i
/** `1.2` in `releases/v1.2.md`. */
const VERSION_NUMBER = /\d\.\d/

/**
 * What a file's name and place say about it: why to try it, or why not to. An `expected` file that cannot be read is
 * an error, while any other is no loss.
 */
export type Judgement =
  { readonly claim: Claim; readonly expected: boolean } | { readonly leftBecause: string }

/** Null for a file that nobody would take for a changelog, and so is not even listed. */
export function judge(path: string, name: string, place: Place): Judgement | null {
  if (!place.top && !place.holds && !MAY_BE_NAMED.test(name)) return null
  if (name.startsWith('.') || name.endsWith('~')) return null

  const extension = EXTENSION.exec(name)?.[1]?.toLowerCase() ?? ''
  const stem = name.replace(EXTENSION, '')
  if (extension !== '' && !TEXT.has(extension) && !DATA.has(extension) && !RPM_LOG.test(name)) {
    if (OTHER_DOCUMENT.has(extension))
      return isNamed(stem) ? { leftBecause: place.leftBecause ?? UNKNOWN_MARKUP } : null
    const isListed = CHANGELOG_WORD.test(stem) && ownWords(stem) === ''
    return isListed ? { leftBecause: 'Its extension is not that of a format that Notesift reads.' } : null
  }

  const claim = claimOf(path, name, stem, DATA.has(extension), place)
  // The other pages of an R package's manual document its functions, whatever they are called.
  if (!claim || (extension === 'rd' && !R_NEWS.test(stem))) return null
  const leftBecause = place.leftBecause ?? objectionTo(name, stem, claim)
  if (leftBecause) return { leftBecause }
  const isDocument = extension !== '' && extension !== 'json' && !DATA.has(extension)
  return {
    claim,
    expected: DATA.has(extension)
      ? ownWords(name) === '' && !EVERYDAY.test(stem)
      : isNamed(stem) || isDocument,
  }
}

function isNamed(stem: string): boolean {
  return CHANGELOG_WORD.test(stem) || CHANGELOG_START.test(stem)
}

/** The strongest reason to try a file. */
function claimOf(
  path: string,
  name: string,
  stem: string,
  isData: boolean,
  { top, holds, isInProject }: Place,
): Claim | null {
  const isPlaced = holds === 'changelogs' || (holds === 'releases' && VERSION_NUMBER.test(path))
  if (RPM_LOG.test(name)) return top === 'collection' || !name.includes('.spec') ? 'hint' : 'packaging'
  if (DEBIAN_RECIPE.test(path) || (isInProject && path === 'debian/changelog')) return 'packaging'
  if (README.test(stem)) return top || isPlaced ? 'chance' : null
  // Pages and settings are named `changelog` too, so data must always show a release.
  if (isNamed(stem) && isData && !isPlaced) return 'hint'
  if (!isData && (CHANGELOG_WORD.test(stem) ? ownWords(name) === '' : isPlaced && PENDING.test(stem)))
    return 'name'
  if (isPlaced) return 'folder'
  if (isData) return top === 'collection' ? 'chance' : null
  if (RELEASE.test(stem)) return 'chance'
  if (top === 'collection') return 'loose'
  if (top && EDITION.test(stem)) return 'hint'
  if (isNamed(stem) || (top && VERSION_NUMBER.test(stem) && ownWords(name) === '')) return 'hint'
  return top ? 'chance' : null
}

function objectionTo(name: string, stem: string, claim: Claim): string | null {
  if (isBuildFile(name) || DEBIAN_UPLOAD.test(name)) return 'It is a build file.'
  if (stem === 'config') return 'It holds the settings of a tool.'
  if (RPM_LOG.test(name)) return null
  if (TEMPLATE.test(stem)) return 'It is a template or an example.'
  // A note in a folder of them may have any title, and `security-CHANGELOG` is a package's.
  const isDocument = CHANGELOG_WORD.test(stem)
    ? ABOUT.test(stem) && !VERSION_NUMBER.test(stem)
    : DOCUMENT.test(stem) && (claim !== 'folder' || stem.replace(DOCUMENT, '') === '')
  return isDocument ? 'Its name is that of documentation, not of a changelog.' : null
}
