import { renderHtml } from '@shared/markup/html'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test.each([
  [
    '`a` **b** [c](https://example.com)',
    '<code>a</code> <strong>b</strong> <a href="https://example.com">c</a>',
  ],
  ['<img src=x onerror=alert(1)>', '&lt;img src=x onerror=alert(1)&gt;'],
  ['![a <chart>](https://example.com/a.png)', '[image: a &lt;chart&gt;]'],
  ['[run](javascript:alert(1)) [file](../README.md)', '<span>run</span> <span>file</span>'],
  ['see main.go and example.com', 'see main.go and example.com'],
])('%j renders as %j', (markdown, html) => {
  expect(renderHtml(markdown)).toBe(`<p>${html}</p>\n`)
})

test('no note gives an element that loads or runs anything', () => {
  const part = fc.constantFrom(
    '[',
    ']',
    '(',
    ')',
    '!',
    '<',
    '>',
    '"',
    ' ',
    '\n',
    ':',
    'a',
    'script',
    'img src=',
    'javascript:x',
    'https://example.com',
    '`',
  )
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30, size: 'max' }), (parts) => {
      const html = renderHtml(parts.join(''))
      expect(html).not.toMatch(/<(?!\/?(?:p|a|span|code|pre|br|blockquote)\b)/)
      expect(html).not.toMatch(/<a (?!href="https:\/\/)/)
    }),
    { numRuns: 1000 },
  )
})
