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
  ['<b>Breaking</b>: press <kbd>Esc</kbd>, then <b>`a`</b>', 'Breaking: press Esc, then a'],
  ['More:\n<details><summary>Logs</summary>\n\nNone\n</details>', 'More: Logs None'],
  ['<details>\n<summary>Logs</summary>', 'Logs'],
  ['Either <ul><li>one <li>two</ul>', 'Either one two'],
  ['One. <br> Two<br/>three <img src="a.png"> <a name="x"></a>', 'One. Two three'],
  ['A **<table>** in <b>bold</b>', 'A <table> in bold'],
  ['Use:\n\n```html\n<b>bold</b>\n```', 'Use: <b>bold</b>'],
  ['[unclosed and `unclosed', '[unclosed and `unclosed'],
])('gives the words of %j', (markdown, text) => {
  expect(plainText(markdown)).toBe(text)
})

it.each([
  'Fixed a <table> inside <details> losing focus',
  '<img> keeps its size, as does <a href="x">',
  'Allow <td>s in a <tr>, and a stray </p>.',
  'Keep a <br> in a cell',
  'Trim what is between <b> and </b> tags',
  'An empty <div></div> has no height',
  'Parse v1.2.3-<pre> and <a>..<b> as Option<i>',
])('keeps the tags that %j talks about', (text) => {
  expect(plainText(text)).toBe(text)
})
