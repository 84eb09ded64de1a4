import { endingOf } from '../../habits/ending'
import { styleRule } from './style-rule'

export const punctuation = styleRule({
  id: 'punctuation',
  title: 'Closing punctuation',
  describe: ({ fullStop }) => (fullStop === null ? null : fullStop ? 'a full stop' : 'no full stop'),
  judge: ({ markdown, mask, isProse }, { fullStop }) => {
    const ending = endingOf(markdown, mask)
    if (!ending || fullStop === null || ending.hasFullStop === fullStop) return []
    const endExclusive = markdown.length
    if (fullStop) {
      const splices = [{ start: endExclusive, endExclusive, text: '.' }]
      return [{ message: 'It ends without a full stop.', fix: { label: 'Add a full stop', splices } }]
    }
    if (isProse || !ending.isOneSentence) return []
    const splices = [{ start: endExclusive - 1, endExclusive, text: '' }]
    return [
      {
        message: 'It ends with a full stop, unlike earlier notes.',
        fix: { label: 'Remove the full stop', splices },
      },
    ]
  },
})
