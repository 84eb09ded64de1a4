import { count, formatNumber } from '@shared/base/count'
import {
  editsOfReplacement,
  planReplacements,
  type TextReplacement,
  type Replacing,
} from '@shared/notes/lint/replace'
import { type ReactElement, useId, useMemo, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { useShowMore } from '../../../base/controls/ShowMore'
import { WordDiff } from '../../../base/controls/WordDiff'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { offerUndo } from '../../../state/triage/offer-undo'
import { commit } from '../../../state/triage/triage-actions'
import './lint.css'
import { useLiveDraft } from './use-live-draft'

const BLANK: Replacing = {
  find: '',
  replaceWith: '',
  matchCase: false,
  wholeWord: false,
  inCode: false,
  inAddresses: false,
}
const OPTIONS = [
  ['matchCase', 'Match case'],
  ['wholeWord', 'Whole word'],
  ['inCode', 'In code too'],
  ['inAddresses', 'In link addresses too'],
] as const
const PLACES = { title: 'Title', introduction: 'Introduction' }

const totalOf = (replacements: readonly TextReplacement[]): number =>
  replacements.reduce((sum, { matches }) => sum + matches, 0)
const matchesIn = (replacements: readonly TextReplacement[]): string =>
  count(totalOf(replacements), 'occurrence')

export default function ReplaceDialog({ draft }: { readonly draft: string }): ReactElement {
  const form = useId()
  const live = useLiveDraft(draft)
  const [replacing, setReplacing] = useState(BLANK)
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set())
  const found = useMemo(() => (live ? planReplacements(live.document, replacing) : []), [live, replacing])
  const inCode = useMemo(
    () =>
      live ? totalOf(planReplacements(live.document, { ...replacing, inCode: true })) - totalOf(found) : 0,
    [live, replacing, found],
  )
  const [shown, showMore] = useShowMore(found, 30)
  const isChosen = ({ id, obstacle }: TextReplacement): boolean => obstacle === null && !skipped.has(id)
  const chosen = found.filter(isChosen)

  const set = (patch: Partial<Replacing>): void => setReplacing({ ...replacing, ...patch })
  const choose = (id: string, wanted: boolean): void =>
    setSkipped(new Set(wanted ? [...skipped].filter((each) => each !== id) : [...skipped, id]))
  const apply = (): void => {
    if (!live || chosen.length === 0) return
    closeDialog()
    commit(
      `Replace “${replacing.find}” with “${replacing.replaceWith}”`,
      chosen.flatMap((replacement) => editsOfReplacement(live.review, draft, replacement)),
    )
    offerUndo(`Replaced ${matchesIn(chosen)}`)
  }

  return (
    <Dialog
      wide
      title="Find and replace"
      description="In the draft’s title, its introduction and the notes that it publishes. One undo takes it all back."
      onClose={closeDialog}
      actions={
        <>
          <span className="muted grow" role="status">
            {replacing.find !== '' && (found.length > 0 ? `Found ${matchesIn(found)}` : 'Not found')}
            {inCode > 0 && `, apart from ${formatNumber(inCode)} in code`}
          </span>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button
            type="submit"
            form={form}
            variant="primary"
            keys="$mod+Enter"
            disabled={chosen.length === 0}
          >
            {chosen.length === 0
              ? 'Replace'
              : `${replacing.replaceWith === '' ? 'Delete' : 'Replace'} ${matchesIn(chosen)}`}
          </Button>
        </>
      }
    >
      <form
        id={form}
        className="replace stack"
        onSubmit={(event) => {
          event.preventDefault()
          apply()
        }}
        onKeyDown={(event) => {
          if (
            event.key !== 'Enter' ||
            event.nativeEvent.isComposing ||
            event.target instanceof HTMLButtonElement
          )
            return
          // Enter alone, typed out of habit after the words to find, would delete them everywhere.
          event.preventDefault()
          if (event.ctrlKey || event.metaKey) apply()
        }}
      >
        <div className="row">
          <label className="row grow">
            Find
            <input
              autoFocus
              className="grow"
              value={replacing.find}
              onChange={(event) => {
                set({ find: event.target.value })
                setSkipped(new Set())
              }}
            />
          </label>
          <label className="row grow">
            Replace with
            <input
              className="grow"
              value={replacing.replaceWith}
              onChange={(event) => set({ replaceWith: event.target.value })}
            />
          </label>
        </div>
        <div className="row wrap options">
          {OPTIONS.map(([option, label]) => (
            <label key={option} className="row">
              <input
                type="checkbox"
                checked={replacing[option]}
                onChange={(event) => set({ [option]: event.target.checked })}
              />
              {label}
            </label>
          ))}
        </div>
        {found.length > 0 && (
          <div className="rewordings" role="group" aria-label="What would be replaced" tabIndex={0}>
            {shown.map((replacement) => {
              const { id, place, before, after, obstacle } = replacement
              return (
                <label key={id} className="rewording">
                  <input
                    type="checkbox"
                    disabled={obstacle !== null}
                    checked={isChosen(replacement)}
                    onChange={(event) => choose(id, event.target.checked)}
                  />
                  <span className="grow">
                    <WordDiff before={before} after={after} />
                    {obstacle && <span className="muted small"> {obstacle}</span>}
                  </span>
                  {typeof place === 'string' && <span className="badge">{PLACES[place]}</span>}
                </label>
              )
            })}
            {showMore}
          </div>
        )}
      </form>
    </Dialog>
  )
}
