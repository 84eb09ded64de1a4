import { Lexicon } from '@shared/duplicates/wording/lexicon'
import { tokensOf } from '@shared/duplicates/wording/tokens'
import { readToken } from '@shared/duplicates/wording/words'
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

  it('reads a text run by run as it would read it whole', () => {
    const read = (token) => readToken(token, read)
    const piece = fc.constantFrom(
      ..."a Z 9 v1 https:// - _ . / ' + # ( → ’ Ａ 修复 \u0301 \u00a0".split(' '),
      ' ',
    )
    const text = fc.oneof(fc.string(), fc.string({ unit: piece, maxLength: 20 }))
    fc.assert(
      fc.property(text, (each) => void expect(wordsOf(each)).toEqual(tokensOf(each).flatMap(read))),
      { seed: 1 },
    )
  })

  it('takes a script without spaces two characters at a time, apart from Latin words inside it', () => {
    expect(termsOf('修复API崩溃问题')).toEqual(['修复', 'api', '崩溃', '溃问', '问题'])
  })
})
