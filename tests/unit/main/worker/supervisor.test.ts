import { Worker } from 'node:worker_threads'
import { expect, it, onTestFinished } from 'vitest'
import { Supervisor } from '../../../../src-main/worker/supervisor'

const PATIENCE = { timeout: 20_000 }

/** Supervises real threads that run `body` in place of the reader. */
function supervise(body: string) {
  const code = `const { parentPort, workerData } = require('node:worker_threads')
    const report = (message) => parentPort.postMessage(message)
    parentPort.on('message', report)
    ${body}`
  const reports = []
  const workers = []
  const supervisor = new Supervisor({
    folder: 'folder',
    cacheFolder: 'cache',
    report: (report) => reports.push(report),
    createWorker: (options) => workers[workers.push(new Worker(code, { ...options, eval: true })) - 1],
  })
  onTestFinished(() => supervisor.stop())
  supervisor.start()
  return { supervisor, reports, workers, types: () => reports.map(({ type }) => type) }
}

it('refuses a file that kills two workers, naming it each time', async () => {
  const { reports, types } = supervise(`
    if (workerData.fatalKeys.includes('bad')) report({ type: 'settled' })
    else {
      report({ type: 'parsing', key: 'bad', path: 'NEWS' })
      throw new Error('out of tea')
    }`)
  await expect.poll(types, PATIENCE).toEqual(['notice', 'notice', 'settled'])
  expect(reports[0].message).toBe('The reader stopped on NEWS (out of tea) and was restarted.')
})

it('gives up on a worker that keeps dying for no file', async () => {
  const { types, workers } = supervise(`throw new Error('out of tea')`)
  await expect.poll(types, PATIENCE).toEqual(['notice', 'notice', 'notice', 'failed'])
  expect(workers).toHaveLength(4)
})

it('cancels a busy worker without a word', async () => {
  const { supervisor, types, workers } = supervise(`report({ type: 'progress' }); for (;;);`)
  await expect.poll(types, PATIENCE).toEqual(['progress'])
  supervisor.stop()
  await expect.poll(() => workers[0].threadId, PATIENCE).toBe(-1)
  expect(types()).toEqual(['progress'])
})

it('passes on only settings that differ, and gives them to the next worker', async () => {
  const { supervisor, reports, types, workers } = supervise(
    `report({ type: 'settled', settings: workerData.settings })`,
  )
  const settings = [{ path: 'NEWS', included: false }]
  for (const each of [[], settings, [...settings]]) supervisor.configure(each)
  supervisor.request({ type: 'refresh' })
  await expect.poll(types, PATIENCE).toEqual(['settled', 'configure', 'refresh'])
  await workers[0].terminate()
  await expect.poll(() => reports.at(-1), PATIENCE).toEqual({ type: 'settled', settings })
})
