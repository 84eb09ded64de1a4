import { syntaxOf } from '@shared/notes/writing/syntax/syntax'
import { expect, it } from 'vitest'

it('writes Markdown into a file that has its headings but not its extension', () => {
  expect(syntaxOf('CHANGELOG', '## 1.0.0\n\n- Spool\n')).toBe('markdown')
})
