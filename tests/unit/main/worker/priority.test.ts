import { getPriority, setPriority } from 'node:os'
import { expect, it, vi } from 'vitest'
import { lowerPriority } from '../../../../src-main/worker/priority'

vi.mock('node:os', async (original) => ({
  ...(await original()),
  getPriority: vi.fn(),
  setPriority: vi.fn(),
}))

it.each([
  [0, 10],
  [15, 19],
  [19, 19],
])('lowers a priority of %i to %i, and never asks for a raise', (before, after) => {
  vi.mocked(getPriority).mockReturnValue(before)
  lowerPriority()
  expect(setPriority).toHaveBeenLastCalledWith(after)
})
