import { messageOf } from '@shared/base/errors'
import type { NotesDocument } from '@shared/notes/document/document'
import type { Output } from '@shared/notes/formats/format'
import { findFormat } from '@shared/notes/formats/formats'
import { updateReview } from '@shared/triage/review'
import { useEffect, useMemo, useRef, useState } from 'react'
import { useTriage } from '../../../state/triage/triage-store'
import { currentReview, useWorkspace } from '../../../state/workspace/workspace-store'
import { composeShown } from '../draft/compose-shown'
import { useCalm } from '../draft/use-calm'
import { outputOf } from './export-draft'

interface Written {
  readonly output: Output | null
  readonly problem: string | null
}

/** What exporting would write, with whatever is being typed. Both fields are null until the format has loaded. */
export function useOutput(stored: NotesDocument): Written {
  const typing = useTriage((state) => state.spell?.triage)
  const { document, typed } = useCalm(useMemo(() => ({ document: stored, typed: typing }), [stored, typing]))
  const [written, setWritten] = useState<Written>({ output: null, problem: null })
  const lastWrite = useRef<Promise<unknown>>(Promise.resolve())

  useEffect(() => {
    let current = true
    const write = async (): Promise<Output> => {
      const format = findFormat(document.draft.format)
      const { linkage } = useWorkspace.getState()
      const output = await outputOf(
        typed ? composeShown(updateReview(currentReview(), linkage, typed), document.draft.id) : document,
      )
      return format.extension === 'md' ? { ...output, markdown: output.text } : output
    }
    // One at a time, or typing in a runaway template would start a thread at every pause.
    lastWrite.current = lastWrite.current
      .then(() => (current ? write() : null))
      .then(
        (output) => current && setWritten({ output, problem: null }),
        (error) => current && setWritten({ output: null, problem: messageOf(error) }),
      )
    return () => void (current = false)
  }, [document, typed])
  return written
}
