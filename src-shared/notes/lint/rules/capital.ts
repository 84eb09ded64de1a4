import { openingWordOf } from '../../habits/opening'
import { styleRule } from './style-rule'

const caseName = (isCapital: boolean): string => (isCapital ? 'a capital' : 'lower case')

export const capital = styleRule({
  id: 'capital',
  title: 'First letter',
  describe: ({ capital, capitalAfterLabel }) => {
    const afterLabel = capitalAfterLabel === null ? null : `${caseName(capitalAfterLabel)} after a label`
    if (capital === null) return afterLabel
    const start = caseName(capital)
    return afterLabel && capitalAfterLabel !== capital ? `${start}, but ${afterLabel}` : start
  },
  judge: ({ markdown, mask }, habits) => {
    const opening = openingWordOf(markdown, mask)
    if (!opening?.isEnglish) return []
    const { word, start, isAfterLabel, verb } = opening
    const wantsCapital = isAfterLabel ? habits.capitalAfterLabel : habits.capital
    // A capital may be there for a name, as in "Update events are sent", unless the word is the sentence's verb.
    if (wantsCapital === null || (!wantsCapital && !verb)) return []
    const letter = wantsCapital ? word[0]!.toUpperCase() : word[0]!.toLowerCase()
    if (word.startsWith(letter)) return []
    return [
      {
        message: `“${word}” should begin with ${caseName(wantsCapital)}.`,
        fix: {
          label: `Begin with ${caseName(wantsCapital)}`,
          splices: [{ start, endExclusive: start + 1, text: letter }],
        },
      },
    ]
  },
})
