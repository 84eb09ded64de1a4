import { readMarkdown } from '@shared/parse/readers/markdown'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'

it("reads any text as markdown-it's own list rule does", async () => {
  vi.resetModules()
  vi.doMock('@shared/parse/readers/markdown-rules', async (original) => ({
    ...(await original()),
    shortBullet: () => false,
  }))
  const { readMarkdown: readInFull } = await import('@shared/parse/readers/markdown')

  const start = fc.constantFrom('', '', '', '', ' ', '  ', '  ', '    ', '      ', '\t', '> ', '>   ', '>')
  const marker = fc.constantFrom('- ', '- ', '- ', '* ', '', '', '1. ', '-  ', '- - ')
  const rest = fc.constantFrom(
    ...['Fix it', 'Fix it  ', 'Fix [a]', '', '', '[a](b) c', '[a]: https://example.com', '`a`', '**a**'],
    ...['a | b', '| - |', '---', '===', '```', '## 1.0.0', '1.0.0', 'Fixed:', '<!--', '-->', '<br>'],
  )
  const line = fc.oneof({ weight: 5, arbitrary: fc.tuple(start, marker, rest) }, fc.constant([]))
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12, size: 'max' }), (lines) => {
      const text = lines.map((parts) => parts.join('')).join('\n')
      expect(readMarkdown(text, () => {})).toEqual(readInFull(text, () => {}))
    }),
    { numRuns: 3000 },
  )
})
