import { LightState } from '@shared/parse/readers/markdown-state'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, it } from 'vitest'

it("sets up the same state as markdown-it's own constructor", () => {
  const parser = new MarkdownIt()
  const text = fc.tuple(fc.string({ unit: fc.constantFrom(...'a- \t\n') }), fc.constantFrom('a', '\n'))
  fc.assert(
    fc.property(text, (parts) => {
      const source = parts.join('')
      expect({ ...new LightState(source, parser, {}, []) }).toEqual({
        ...new MarkdownIt.StateBlock(source, parser, {}, []),
      })
    }),
  )
})
