import type { RunningApp } from './app'

/** Calls the preload's bridge as the page would. A refusal comes back as `{ error }`. */
export function request(app: RunningApp, channel: unknown, ...args: unknown[]) {
  return app.page.evaluate(
    ([channel, args]) =>
      window.notesift.request(channel, ...args).catch((error) => ({ error: error.message })),
    [channel, args],
  )
}
