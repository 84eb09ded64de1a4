import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import { InputError, messageOf } from '@shared/base/errors'
import type { Events } from '@shared/ipc'
import { PAGE_ORIGIN } from '../page/page'
import { fitsChannel } from './arguments'
import type { Channels, Reply } from './channels'

export type Handlers = {
  readonly [C in keyof Channels]: (
    ...args: Parameters<Channels[C]>
  ) => ReturnType<Channels[C]> | Promise<ReturnType<Channels[C]>>
}

/** The handlers of the channels that begin `Area:`. */
export type HandlersOf<Area extends string> = Pick<Handlers, Extract<keyof Channels, `${Area}:${string}`>>

/** Answers every channel, but only to the app's own page in `contents`, and only with fitting arguments. */
export function handle(contents: WebContents, handlers: Handlers): void {
  for (const channel of Object.keys(handlers) as (keyof Channels)[]) {
    const handler = handlers[channel] as (...args: unknown[]) => unknown
    ipcMain.handle(channel, async (event, ...args: unknown[]): Promise<Reply> => {
      if (!isFromPage(event, contents))
        return { error: `Refused ${channel}: the sender is not the app's page.` }
      if (!fitsChannel(channel, args)) return { error: `Refused ${channel}: wrong arguments.` }
      try {
        return { value: await handler(...args) }
      } catch (error) {
        if (!(error instanceof InputError)) console.error(error)
        return { error: messageOf(error) }
      }
    })
  }
}

export function send<C extends keyof Events>(contents: WebContents, channel: C, event: Events[C]): void {
  if (!contents.isDestroyed()) contents.send(channel, event)
}

function isFromPage({ sender, senderFrame }: IpcMainInvokeEvent, contents: WebContents): boolean {
  return sender === contents && senderFrame?.parent === null && senderFrame.origin === PAGE_ORIGIN
}
