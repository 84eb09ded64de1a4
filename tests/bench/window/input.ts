import { setTimeout as sleep } from 'node:timers/promises'
import type { ProbedWindow } from './probed-window'

export const GRID = '[role=grid]'
export const SEARCH_FIELD = 'input[type=search]'

/** A hard flick of a touchpad: several new rows in every frame, for three seconds. */
const FLICK = { frames: 180, frameMilliseconds: 16, pixels: 240 }

/** `key` is a character, or a name such as `Enter`. */
export function press(window: ProbedWindow, key: string, modifiers: 'control'[] = []) {
  const typesText = key.length === 1 && modifiers.length === 0
  const types = typesText ? (['keyDown', 'char', 'keyUp'] as const) : (['keyDown', 'keyUp'] as const)
  return window.main(
    'input',
    types.map((type) => ({ type, keyCode: key, modifiers })),
  )
}

export async function click(window: ProbedWindow, selector: string, index = 0) {
  const at = { ...(await window.page('centreOf', selector, index)), button: 'left', clickCount: 1 } as const
  await window.main('input', [
    { type: 'mouseDown', ...at },
    { type: 'mouseUp', ...at },
  ])
}

/** Milliseconds from an input to the paint of the last change that it causes within `scope`. */
export async function timeInput(window: ProbedWindow, input: () => Promise<unknown>, scope = GRID) {
  await window.page('expectInput', scope)
  await input()
  return window.page('response')
}

/** Scrolls a list by the wheel, and answers the long tasks meanwhile, and for each frame whether rows were missing. */
export async function flick(window: ProbedWindow, list: string) {
  const at = await window.page('centreOf', list)
  const before = await window.page('scrollTop', list)
  await window.page('watchEdge', list)
  const start = Date.now()
  for (let frame = 0; frame < FLICK.frames; frame++) {
    await window.main('input', [
      { type: 'mouseWheel', ...at, deltaY: -FLICK.pixels, hasPreciseScrollingDeltas: true },
    ])
    await sleep(FLICK.frameMilliseconds)
  }
  const blanks = await window.page('blankEdges')
  if ((await window.page('scrollTop', list)) === before) throw new Error('The list did not scroll.')
  return { blanks, durations: await window.page('longTasksSince', start) }
}
