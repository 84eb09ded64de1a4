import type { Reader } from '../blocks/block'
import { readAsciiDoc } from './asciidoc'
import { DEBIAN_HEADER, readDebian } from './debian'
import { readKrelJson } from './krel-json'
import { readMarkdown } from './markdown'
import { readMarkdownAbovePlain } from './markdown-above-plain'
import { MYST_ROLE, readMyst } from './myst'
import { readPlain } from './plain'
import { POD_SIGN, readPod } from './pod'
import { readRdNews } from './rd-news'
import { readRestructuredText } from './restructured-text'
import { readRpm, RPM_SIGN } from './rpm'
import { readSitePage, SITE_MARKUP } from './site-page'
import { readSphinxChangelog, SPHINX_CHANGELOG } from './sphinx-changelog'
import { readSphinxReleases, SPHINX_RELEASE } from './sphinx-releases'

/** Data and source code that `loadReader` has no reader for, which stand beside changelogs and are often named like them. */
const OTHER_FORMAT =
  /\.(?:ya?ml|toml|xml|html?|[cm]?[jt]sx?|py|go|rb|rs|sh|css|csv|lock|tpl|tmpl|j2|jinja2?)$/i

/** Formats whose parsers are large, and so are loaded only for a file with both the extension and the sign. */
const LOADED_SYNTAXES: readonly {
  extension: RegExp
  sign?: RegExp
  load: () => Promise<{ read: Reader }>
}[] = [
  { extension: /\.(?:nd)?jsonl?$/i, sign: /"tag(?:_n|N)ame"/, load: () => import('./github-releases') },
  { extension: /\.xml$/i, sign: /<release\s/, load: () => import('./maven-changes') },
  { extension: /\.ya?ml$/i, load: () => import('./yaml-notes') },
  { extension: /\.x?html?$/i, load: () => import('./html-page') },
]

/** Syntaxes that extend another, and take its place in a file that shows their sign. */
const EXTENDED_SYNTAXES: readonly { reader: Reader; base: Reader; sign: RegExp }[] = [
  { reader: readSphinxChangelog, base: readRestructuredText, sign: SPHINX_CHANGELOG },
  { reader: readSphinxReleases, base: readRestructuredText, sign: SPHINX_RELEASE },
  { reader: readSitePage, base: readMarkdown, sign: SITE_MARKUP },
  { reader: readMyst, base: readMarkdown, sign: MYST_ROLE },
]

/** A file's extension names its syntax. Without a telling one, the first sign that shows in its text does. */
const SYNTAXES: readonly { reader: Reader; extension?: RegExp; sign?: RegExp }[] = [
  { reader: readKrelJson, extension: /\.json$/i },
  { reader: readRdNews, extension: /\.Rd$/i },
  { reader: readPod, extension: /\.pod$/i, sign: POD_SIGN },
  { reader: readDebian, sign: DEBIAN_HEADER },
  { reader: readRpm, extension: /\.spec(?:\.in)?$/i, sign: RPM_SIGN },
  // `.. _target:`, `.. note::`, or a role such as :issue:`12`
  {
    reader: readRestructuredText,
    extension: /\.re?st(?:\.txt)?$/i,
    sign: /^\.\. (?:_|\[\d+\] |[\w-]+::)|:[a-z]{2,9}:`/m,
  },
  // A heading near the top (`# Changes` needs a blank line or a bullet below it, unlike a comment), or a link
  {
    reader: readMarkdown,
    extension: /\.(?:mdx?|markdown|mkd)$/i,
    sign: /^(?:[^]{0,1500}?\n)?(?:##+ \S|# \S.*\n(?:\n|[-*] ))|\]\(http/,
  },
  { reader: readAsciiDoc, extension: /\.(?:adoc|asciidoc)$/i },
]
/** What a script starts with, even one named `release-notes`: `#!`, `<?php`. */
const SCRIPT = /^(?:#!|<\?php)/

/** Enough of a file to show its syntax. */
const SAMPLE_LENGTH = 20_000

export function chooseReader(path: string, text: string): Reader | null {
  if (OTHER_FORMAT.test(path) || SCRIPT.test(text)) return null
  const sample = text.slice(0, SAMPLE_LENGTH)
  const named = SYNTAXES.find(({ extension }) => extension?.test(path))
  const syntax = named ?? SYNTAXES.find(({ sign }) => sign?.test(sample))
  const reader = syntax?.reader ?? readPlain
  const extended = EXTENDED_SYNTAXES.find(({ base, sign }) => base === reader && sign.test(sample))
  return extended?.reader ?? (reader === readMarkdown && !named ? readMarkdownAbovePlain : reader)
}

/** The reader of a file whose format needs a parser that is not loaded at the start. */
export async function loadReader(path: string, text: string): Promise<Reader | undefined> {
  const syntax = LOADED_SYNTAXES.find(
    ({ extension, sign }) => extension.test(path) && (sign?.test(text) ?? true),
  )
  return (await syntax?.load())?.read
}
