import type { Reader } from '../block'
import { readAsciiDoc } from './asciidoc'
import { DEBIAN_HEADER, readDebian } from './debian'
import { readKrelJson } from './krel-json'
import { readMarkdown } from './markdown'
import { readPlain } from './plain'
import { readRestructuredText } from './restructured-text'

/** Data, source code and web pages, which stand beside changelogs and are often named like them. */
const OTHER_FORMAT =
  /\.(?:ya?ml|toml|xml|html?|[cm]?[jt]sx?|py|go|rb|rs|sh|css|csv|lock|tpl|tmpl|j2|jinja2?)$/i

/** A file's extension names its syntax. Without a telling one, the first sign that shows in its text does. */
const SYNTAXES: readonly { reader: Reader; extension?: RegExp; sign?: RegExp }[] = [
  { reader: readKrelJson, extension: /\.json$/i },
  { reader: readDebian, sign: DEBIAN_HEADER },
  // `.. _target:`, `.. note::`, or a role such as :issue:`12`
  {
    reader: readRestructuredText,
    extension: /\.re?st(?:\.txt)?$/i,
    sign: /^\.\. (?:_|[\w-]+::)|:[a-z]{2,9}:`/m,
  },
  // A heading near the top (`# Changes` needs a blank line or a bullet below it, unlike a comment), or a link
  {
    reader: readMarkdown,
    extension: /\.(?:mdx?|markdown|mkd)$/i,
    sign: /^(?:[^]{0,1500}?\n)?(?:##+ \S|# \S.*\n(?:\n|[-*] ))|\]\(http/,
  },
  { reader: readAsciiDoc, extension: /\.(?:adoc|asciidoc)$/i },
]
/** Enough of a file to show its syntax. */
const SAMPLE_LENGTH = 20_000

export function chooseReader(path: string, text: string): Reader | null {
  if (OTHER_FORMAT.test(path)) return null
  const sample = text.slice(0, SAMPLE_LENGTH)
  const syntax =
    SYNTAXES.find(({ extension }) => extension?.test(path)) ?? SYNTAXES.find(({ sign }) => sign?.test(sample))
  return syntax?.reader ?? readPlain
}
