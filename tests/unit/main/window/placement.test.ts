import { expect, it } from 'vitest'
import { placeWindow } from '../../../../src-main/window/placement'

const SCREEN = { x: 0, y: 20, width: 1920, height: 1060 }

it('centres a first window', () => {
  expect(placeWindow(null, SCREEN)).toEqual({
    x: 240,
    y: 100,
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 700,
  })
})

it('brings back a window whose screen has gone', () => {
  const last = { x: 3000, y: -500, width: 1200, height: 1400 }
  expect(placeWindow(last, SCREEN)).toMatchObject({ x: 720, y: 20, width: 1200, height: 1060 })
})

it('lowers the minimum on a small screen', () => {
  const screen = { x: 0, y: 0, width: 1280, height: 680 }
  expect(placeWindow(null, screen)).toEqual({ ...screen, minWidth: 1024, minHeight: 680 })
})
