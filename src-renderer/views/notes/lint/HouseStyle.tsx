import { count, formatNumber } from '@shared/base/count'
import { MENU_COMMANDS } from '@shared/menu'
import type { Review } from '@shared/model/review'
import { type NotesDocument, notesOf } from '@shared/notes/document/document'
import { CONVENTION } from '@shared/notes/habits/habits'
import { habitsOfNotes } from '@shared/notes/habits/habits-of-notes'
import { styleOffers, styleRulesOf } from '@shared/notes/lint/fix-style'
import { lintDraft } from '@shared/notes/lint/lint'
import { choiceOf, type Rule } from '@shared/notes/lint/rules/rule'
import { STYLE_RULES } from '@shared/notes/lint/rules/style-rules'
import { editsOf } from '@shared/triage/records'
import { type ReactElement, useMemo } from 'react'
import { runCommand } from '../../../base/commands/commands'
import { Button } from '../../../base/controls/Button'
import { commit } from '../../../state/triage/triage-actions'

/** What each choice stores for its rule. */
const CHOICES = { habit: null, always: true, never: false } as const
type Choice = keyof typeof CHOICES

function choose(rule: Rule, choice: Choice): void {
  commit(`Change the rule “${rule.title}”`, editsOf('rule', { rule: rule.id }, { enabled: CHOICES[choice] }))
}

/** What the project's published notes show of its style, and how far the draft is from that. */
export function HouseStyle({
  review,
  document,
}: {
  readonly review: Review
  readonly document: NotesDocument
}): ReactElement {
  const fixable = useMemo(
    () => lintDraft(review, document, styleRulesOf(review)).filter(({ fix }) => fix),
    [review, document],
  )
  const habits = useMemo(() => habitsOfNotes(review, notesOf(document), document.spans)(), [review, document])
  const notes = new Set(fixable.map(({ note }) => note)).size
  const hasOnlySkipped = useMemo(
    () => notes === 0 && styleOffers(review, document).length > 0,
    [notes, review, document],
  )
  const action = hasOnlySkipped ? 'Show the skipped fixes…' : 'No style to fix'
  return (
    <section className="stack" aria-label="House style">
      <h2>House style</h2>
      <p className="muted small">
        {document.severalPackages
          ? 'Each package follows its own earlier releases. These are the habits of the first.'
          : 'Habits are learned from the project’s earlier releases.'}
      </p>
      <div className="house-style">
        {STYLE_RULES.map((rule) => {
          const stored = choiceOf(review.triage, rule)
          const fixes = fixable.filter((finding) => finding.rule === rule).length
          return (
            <label key={rule.id}>
              {rule.title}
              <select
                value={stored === null ? 'habit' : stored ? 'always' : 'never'}
                onChange={(event) => choose(rule, event.target.value as Choice)}
              >
                <option value="habit">Habit: {rule.describe(habits) ?? 'none is clear'}</option>
                <option value="always">Always: {rule.describe(CONVENTION)}</option>
                <option value="never">Leave as written</option>
              </select>
              <span className="muted numeric">{fixes > 0 && `${formatNumber(fixes)} to fix`}</span>
            </label>
          )
        })}
      </div>
      <div className="row wrap">
        <Button
          disabled={notes === 0 && !hasOnlySkipped}
          keys={MENU_COMMANDS.fixStyle.keys}
          onClick={() => runCommand('fixStyle')}
        >
          {notes === 0 ? action : `Fix the style of ${count(notes, 'note')}…`}
        </Button>
        <Button keys={MENU_COMMANDS.replace.keys} onClick={() => runCommand('replace')}>
          Find and replace…
        </Button>
      </div>
    </section>
  )
}
