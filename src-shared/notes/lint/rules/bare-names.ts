import { groupBy } from '../../../base/collections'
import { termsToSet } from '../../habits/terms-to-set'
import { spellingOf } from '../../habits/terms'
import { type StyleRule, styleRule } from './style-rule'

/** Finds either the flags or all other names. A name that a note repeats is one finding. */
function judgeOf(findsFlags: boolean): StyleRule['judge'] {
  return ({ markdown, mask }, { code }) => {
    const terms = code ? termsToSet(markdown, mask, code) : []
    const own = terms.filter(({ text }) => (spellingOf(text) === 'flag') === findsFlags)
    return [...groupBy(own, ({ text }) => text)].map(([name, places]) => ({
      message: `${name} is not in backticks.`,
      fix: {
        id: name,
        label: `Set ${name} as code`,
        splices: places.map(({ start, endExclusive }) => ({ start, endExclusive, text: `\`${name}\`` })),
      },
    }))
  }
}

export const bareFlag = styleRule({
  id: 'bare-flag',
  title: 'Flags as code',
  describe: ({ code }) => code && 'in backticks',
  judge: judgeOf(true),
})

export const bareName = styleRule({
  id: 'bare-name',
  title: 'Names as code',
  describe: ({ code }) => code && 'in backticks',
  judge: judgeOf(false),
})
