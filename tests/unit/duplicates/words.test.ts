import { Lexicon } from '@shared/duplicates/wording/lexicon'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const lexicon = new Lexicon()
const wordsOf = (text) => lexicon.wordsOf(text)
const termsOf = (text) => wordsOf(text).flatMap((word) => (word.type === 'filler' ? [] : [word.term]))

describe('words', () => {
  it.each([
    'fix fixes fixed fixing',
    'enable enables enabled enabling',
    'stop stops stopped stopping',
    'add adds added adding',
    'use uses used using',
    'apply applies applied applying',
    'policy policies',
    'pass passes passed',
    'need needs needed',
    'setting settings',
    'status statuses',
    'v1.2.3 1.2.3',
    'Go golang',
  ])('"%s" are one term', (forms) => {
    expect(new Set(termsOf(forms)).size).toBe(1)
  })

  it.each([
    ['dual-stack', 'dual stack'],
    ['go1.22.5', 'Go 1.22.5'],
    ['don’t', 'do not'],
    ['ＡＰＩ', 'API'],
  ])('"%s" reads as "%s"', (first, second) => {
    expect(termsOf(first)).toEqual(termsOf(second))
  })

  it('reads a text the same with and without a character beyond ASCII', () => {
    const piece = fc.constantFrom(..."a Z 9 v1 https:// - _ . / ' + # (".split(' '), ' ')
    const text = fc.oneof(fc.string(), fc.string({ unit: piece, maxLength: 20 }))
    fc.assert(fc.property(text, (ascii) => void expect(wordsOf(`${ascii} →`)).toEqual(wordsOf(ascii))))
  })

  it('reads each token of a large vocabulary as itself, the second time too', () => {
    const tokens = Array.from({ length: 20_000 }, (_, number) => `X${number.toString(36)}`)
    const read = () => wordsOf(tokens.join(' ')).map(({ text }) => text)
    expect(read()).toEqual(tokens)
    expect(read()).toEqual(tokens)
  })

  it('gives two words one key exactly when they have one term', () => {
    const words = wordsOf('Fixed the fixes, resolved pkg/store and stores in v1.2').concat(
      wordsOf('1.2 → fix'),
    )
    for (const a of words) for (const b of words) expect(a.key === b.key).toBe(a.term === b.term)
  })

  it('takes a script without spaces two characters at a time, apart from Latin words inside it', () => {
    expect(termsOf('修复API崩溃问题')).toEqual(['修复', 'api', '崩溃', '溃问', '问题'])
  })
})
