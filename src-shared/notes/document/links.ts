import { citedRepository, IN_REPOSITORY } from '../../catalog/repositories'
import type { Catalog, Entry } from '../../model/catalog'
import { replaceInProse } from './markdown-text'

/** The start of a relative destination, and the destination: `](docs/upgrade.md`, `href="../a.md`, `](#usage`. */
const RELATIVE_LINK =
  /(\]\(<?|\b(?:href|src)=")(?![a-z][a-z\d+.-]{0,30}:|\/\/)([^\s()<>"]{1,2000})(?=[)>"]| ["'])/gi
const ORIGIN = /^https?:\/\/[^/]+/
/** The `?plain=1#usage` of `a.md?plain=1#usage`. */
const AFTER_PATH = /[?#]/
/** What would end a destination early: the space in `my docs`. */
const UNSAFE_IN_PATH = /[\s()<>"#?]/g

/** A guess, which is right when the opened folder is the top of the repository. Empty where none is cited. */
export function defaultLinkBase(catalog: Catalog, project: string): string {
  const repository = citedRepository(catalog, project)
  return repository ? `${repository}/blob/HEAD/` : ''
}

/** The page of an author, on the site that hosts what they are credited for. */
export function authorUrl(name: string, entry: Entry): string | null {
  const url = entry.refs.find((ref) => ref.credited && IN_REPOSITORY.test(ref.url ?? ''))?.url
  return url && isHandle(name) ? `${ORIGIN.exec(url)?.[0]}/${name.replace(BOT, 'apps/$1')}` : null
}

/** `dev-one` and `updater[bot]`, but not `Dev One`. */
const HANDLE = /^[a-z\d][\w.-]*(?:\[bot\])?$/i
const BOT = /^(.+)\[bot\]$/

export function isHandle(name: string): boolean {
  return HANDLE.test(name)
}

export function hasRelativeLink(markdown: string): boolean {
  return markdown.search(RELATIVE_LINK) >= 0
}

/** Rewrites links that start at `file` to start at `base`, which stands for the opened folder. */
export function rebaseLinks(markdown: string, file: string, base: string): string {
  const prefix = base === '' || base.endsWith('/') ? base : `${base}/`
  return replaceInProse(markdown, (prose) =>
    prose.replace(
      RELATIVE_LINK,
      (_link, start: string, target: string) => start + prefix + pathFromFolder(file, target),
    ),
  )
}

function pathFromFolder(file: string, target: string): string {
  const [path = ''] = target.split(AFTER_PATH, 1)
  const own = file.split('/').map((step) => step.replace(UNSAFE_IN_PATH, percentEncode))
  if (path === '') return own.join('/') + target
  // As on the sites that host repositories, a leading slash means the top of the repository.
  const steps = path.startsWith('/') ? [] : own.slice(0, -1)
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop()
    else if (step !== '.' && step !== '') steps.push(step)
  }
  return (steps.join('/') || '.') + (path.endsWith('/') ? '/' : '') + target.slice(path.length)
}

/** `encodeURIComponent` spares parentheses, which Markdown does not. */
export function percentEncode(character: string): string {
  return character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character)
}
