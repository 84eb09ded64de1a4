import type { WebContents } from 'electron'
import { once } from 'node:events'
import { Session } from 'node:inspector/promises'

const COLLECT = 'HeapProfiler.collectGarbage'

/** Collects all garbage in the page, the main thread and its workers. Debuggers are attached only meanwhile. */
export async function collectGarbage(page: WebContents) {
  page.debugger.attach()
  await page.debugger.sendCommand(COLLECT)
  page.debugger.detach()

  const session = new Session()
  const workers: string[] = []
  session.connect()
  session.on('NodeWorker.attachedToWorker', ({ params }) => workers.push(params.sessionId))
  await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false })
  if (workers.length === 0) throw new Error('The inspector lists no worker.')
  for (const sessionId of workers) {
    const answered = once(session, 'NodeWorker.receivedMessageFromWorker')
    const message = JSON.stringify({ id: 1, method: COLLECT })
    await session.post('NodeWorker.sendMessageToWorker', { sessionId, message })
    await answered
  }
  await session.post(COLLECT)
  session.disconnect()
}
