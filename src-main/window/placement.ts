import type { Rectangle } from 'electron'

const DEFAULT_SIZE = { width: 1440, height: 900 }
/** The least in which facets, list and detail fit side by side. */
const MINIMUM_SIZE = { width: 1024, height: 700 }

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high))

/** Where the window was last time, moved and shrunk to fit `area`: that screen may since have gone. */
export function placeWindow(
  last: Rectangle | null,
  area: Rectangle,
): Rectangle & { minWidth: number; minHeight: number } {
  const minWidth = Math.min(MINIMUM_SIZE.width, area.width)
  const minHeight = Math.min(MINIMUM_SIZE.height, area.height)
  const width = clamp((last ?? DEFAULT_SIZE).width, minWidth, area.width)
  const height = clamp((last ?? DEFAULT_SIZE).height, minHeight, area.height)
  const [spareWidth, spareHeight] = [area.width - width, area.height - height]
  const x = last ? clamp(last.x, area.x, area.x + spareWidth) : area.x + Math.floor(spareWidth / 2)
  const y = last ? clamp(last.y, area.y, area.y + spareHeight) : area.y + Math.floor(spareHeight / 2)
  return { x, y, width, height, minWidth, minHeight }
}
