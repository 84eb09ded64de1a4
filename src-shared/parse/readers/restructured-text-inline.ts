/** `.. _the guide: https://example.com`. */
const TARGET = /^ *\.\. _`?([^:`\n]{1,200})`?: +(https?:\S+)/gm
/** ``code``; :role:`text`; `label <address>`_ or `label`_; name_; and the `::` that announces code. */
const INLINE =
  /``((?:[^`]|`(?!`)){1,500})``|(?::([\w:+-]{1,30}):)?`([^`]+)`(_{0,2})|(?<![\w#-])(#?[a-z\d][a-z\d-]{0,60})_(?![\w(])|( ?)::$/gi
/** The `<address>` that ends `label <address>`. */
const EMBEDDED_TARGET = /(?:^|\s)<([^<>]+)>$/
/** The `~` and `!` that shorten or unlink a name in Sphinx. */
const NAME_MODIFIER = /^[~!.]+/

/** Sphinx roles that are references or people, or whose text is words rather than code. */
const ROLES: readonly (readonly [RegExp, (text: string) => string])[] = [
  [/^(?:gh-?)?(?:pr|pull)$/, (text) => text.replace(/#?(\d+)/g, 'PR #$1')],
  [/^(?:(?:gh-?)?issues?|gh|ticket|bug|bpo)$/, (text) => text.replace(/#?(\d+)/g, '#$1')],
  [/^(?:gh-?)?user$/, (text) => `@${text}`],
  [/^cve$/, (text) => `CVE-${text.replace('CVE-', '')}`],
  [/^ghsa$/, (text) => `GHSA-${text.replace('GHSA-', '')}`],
  [/^pep$/, (text) => `PEP ${text}`],
  [/^rfc$/, (text) => `RFC ${text}`],
]
const WORDS_ROLE = /(?:^|:)(?:ref|doc|term|abbr|commit)$/

/** Makes the function that rewrites a paragraph of this document as Markdown. */
export function restructuredInline(document: string): (text: string) => string {
  const targets = new Map(
    [...document.matchAll(TARGET)].map(([, name = '', url = '']) => [name.toLowerCase(), url]),
  )

  const rewrite = (
    whole: string,
    code?: string,
    role?: string,
    quoted?: string,
    link?: string,
    name?: string,
    space?: string,
  ): string => {
    if (code) return code.includes('`') ? whole : `\`${code}\``
    if (name) return targets.has(name.toLowerCase()) ? `[${name}](${targets.get(name.toLowerCase())})` : whole
    if (!quoted) return space ? '' : ':'
    const embedded = EMBEDDED_TARGET.exec(quoted)
    const label = quoted.slice(0, embedded?.index).trim() || (embedded?.[1] ?? '')
    if (role) return rewriteRole(role.toLowerCase(), label, embedded?.[1] ?? label)
    if (!link) return whole
    const url = embedded?.[1]?.replace(/\s/g, '') ?? targets.get(label.toLowerCase().replace(/\s+/g, ' '))
    return url ? `[${label}](${url})` : label
  }
  return (text) => text.replace(INLINE, rewrite)
}

function rewriteRole(role: string, label: string, target: string): string {
  const rewrite = ROLES.find(([pattern]) => pattern.test(role))?.[1]
  if (rewrite) return rewrite(target)
  return WORDS_ROLE.test(role) ? label : `\`${label.replace(NAME_MODIFIER, '')}\``
}
