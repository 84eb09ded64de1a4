import { count } from '@shared/base/count'
import { today } from '@shared/base/day'
import { messageOf } from '@shared/base/errors'
import type { Plan } from '@shared/notes/writing/plan/plan'
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react'
import { Button } from '../../../base/controls/Button'
import { Dialog } from '../../../base/controls/Dialog'
import { useShowMore } from '../../../base/controls/ShowMore'
import { closeDialog } from '../../../base/dialogs/dialogs'
import { currentReview } from '../../../state/workspace/workspace-store'
import { composeShown } from '../draft/compose-shown'
import { FileDiff } from './FileDiff'
import { type FragmentsFate, planFor, write } from './write-actions'

/** What a plan is made from. A new one is made only when the user asks, so the diff never changes under their eyes. */
interface Request {
  readonly date: string
  readonly fragments: FragmentsFate
  /** Why the write before this plan failed. */
  readonly failure?: string
}

interface Answer {
  readonly request: Request
  readonly plan?: Plan
  readonly problem?: string
}

const FATES: Readonly<Record<FragmentsFate, string>> = {
  remove: 'Write the release, and delete its fragments',
  keep: 'Write the release, and keep its fragments',
  edit: 'Only write my edits back into fragments',
}
const FIRST_FILES = 50
/** Each package may bring a warning, and the diff must still be in sight. */
const FIRST_WARNINGS = 4

export default function WriteDialog({ draft: id }: { readonly draft: string }): ReactElement {
  const [{ draft: shownDraft, title, date, spans }] = useState(() => composeShown(currentReview(), id))
  const [request, setRequest] = useState<Request>({ date: date ?? today(), fragments: 'remove' })
  const [answer, setAnswer] = useState<Answer | null>(null)
  const [isWriting, setWriting] = useState(false)
  const draft = useMemo(() => ({ ...shownDraft, date: request.date }), [shownDraft, request])

  useEffect(() => {
    let isWanted = true
    void planFor(currentReview(), draft, request.fragments)
      .then(
        (plan) => ({ plan }),
        (error) => ({ problem: messageOf(error) }),
      )
      .then((outcome) => isWanted && setAnswer({ request, ...outcome }))
    return () => void (isWanted = false)
  }, [draft, request])

  // The reader may be far down the diff, and must not take a failed write for a click that missed.
  const failure = useRef<HTMLParagraphElement>(null)
  useEffect(() => void failure.current?.scrollIntoView({ block: 'nearest' }), [answer])

  const { projects, targets } = currentReview().catalog
  const hasFragments = projects.some(
    (each) => targets.has(each.id) && spans.some(({ project }) => project === each.name),
  )
  const edits = answer?.plan?.edits ?? []
  const [shown, showMore] = useShowMore(edits, FIRST_FILES)
  const [warnings, showMoreWarnings] = useShowMore(answer?.plan?.warnings ?? [], FIRST_WARNINGS)
  const isReady = answer?.request === request && edits.length > 0 && !isWriting
  const confirm = async (): Promise<void> => {
    setWriting(true)
    try {
      await write(draft, edits)
      closeDialog()
    } catch (error) {
      setRequest({ ...request, failure: messageOf(error) })
      setWriting(false)
    }
  }

  return (
    <Dialog
      wide
      title={`Write ${title}`}
      description="Only these lines change. Nothing is committed, and you can take the write back."
      onClose={closeDialog}
      actions={
        <>
          <div className="row wrap grow">
            <label className="row">
              Date
              <input
                type="date"
                max="9999-12-31"
                defaultValue={request.date}
                onChange={({ target }) =>
                  target.value && setRequest({ date: target.value, fragments: request.fragments })
                }
              />
            </label>
            {hasFragments && (
              <select
                aria-label="Fragments"
                value={request.fragments}
                onChange={({ target }) =>
                  setRequest({ date: request.date, fragments: target.value as FragmentsFate })
                }
              >
                {Object.entries(FATES).map(([fate, label]) => (
                  <option key={fate} value={fate}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </div>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" keys="$mod+Enter" disabled={!isReady} onClick={() => void confirm()}>
            {edits.length > 1 ? `Write ${count(edits.length, 'file')}` : 'Write'}
          </Button>
        </>
      }
    >
      {request.failure && (
        <p ref={failure} className="banner bad" role="alert">
          {request.failure} {answer?.plan && 'The diff below is of the files as they are now.'}
        </p>
      )}
      {answer?.problem && (
        <p className="banner bad write-problem" role="alert">
          {answer.problem}
        </p>
      )}
      {warnings.length > 0 && (
        <div className="banner warning stack">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          {showMoreWarnings}
        </div>
      )}
      {!answer && <p className="muted">Reading the files…</p>}
      {answer?.plan && edits.length === 0 && (
        <p className="banner good">Nothing to write: the files say this already.</p>
      )}
      {shown.map((edit) => (
        <FileDiff key={edit.path} edit={edit} />
      ))}
      {showMore}
    </Dialog>
  )
}
