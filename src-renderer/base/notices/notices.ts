import { messageOf } from '@shared/base/errors'
import { create } from 'zustand'

export interface Notice {
  readonly message: string
  /** A confirmation fades, and gives way to the next. The others stay until they are dismissed. */
  readonly tone: 'confirmation' | 'warning' | 'error'
  readonly action?: { readonly label: string; readonly run: () => unknown }
}

const CONFIRMATION_MILLISECONDS = 5000

export const useNotices = create<readonly Notice[]>(() => [])

export function dismiss(notice: Notice): void {
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true)
}

export function notify(message: string, { tone = 'confirmation', action }: Partial<Notice> = {}): Notice {
  const notice = { message, tone, action }
  const stays = (other: Notice): boolean => other.tone !== 'confirmation' && other.message !== message
  useNotices.setState((notices) => [...notices.filter(stays), notice], true)
  if (tone === 'confirmation') setTimeout(dismiss, CONFIRMATION_MILLISECONDS, notice)
  return notice
}

/** Shows any promise that fails unwatched, so that `void request()` never swallows an error. */
export function reportUnhandledErrors(): void {
  window.addEventListener('unhandledrejection', (event) => {
    event.preventDefault()
    notify(messageOf(event.reason), { tone: 'error' })
  })
}
