import { plainText } from '@shared/markup/plain-text'
import { expect, it } from 'vitest'

it.each([
  ['**Bold**, *slanted*, _slanted_, __bold__ and ~~struck~~', 'Bold, slanted, slanted, bold and struck'],
  ['***Both*** and **bold with `a*b`**', 'Both and bold with a*b'],
  ['[A `link`](https://example.com/a_(b) "Title") and ![a picture](p.png)', 'A link and a picture'],
  ['<https://example.com/a_b_c>', 'https://example.com/a_b_c'],
  ['`` a`b `` and `[x](y)`', 'a`b and [x](y)'],
  ['\\*literal\\* &amp; &#955; &unknown;', '*literal* & λ &unknown;'],
  ['<code>--user</code> <name><br>next', '--user <name> next'],
  ['max_open_files, 2 * 3 * 4, *.log and *.txt', 'max_open_files, 2 * 3 * 4, *.log and *.txt'],
  ['Options:\n- one\n  1. two\n\n> quoted\n\n```sh\nrelay  up\n```', 'Options: one two quoted relay up'],
  ['[unclosed and `unclosed', '[unclosed and `unclosed'],
])('gives the words of %j', (markdown, text) => {
  expect(plainText(markdown)).toBe(text)
})
