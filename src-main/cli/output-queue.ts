import { fstatSync, writeFileSync } from 'node:fs'
import { codeOf } from '../disk/problems'

type StandardStream = typeof process.stdout | typeof process.stderr

let queue = Promise.resolve()
let failure: unknown = null
/** The streams whose reader has all that it wants, as with `| head`. */
const abandoned = new Set<StandardStream>()

/**
 * Writes the text once all before it is written, so that a warning never lands in the middle of a result when
 * both streams share a pipe. Nothing is written between a failure and the `drain` that reports it.
 */
export function enqueue(stream: StandardStream, text: string): void {
  queue = queue.then(async () => {
    if (failure !== null || abandoned.has(stream)) return
    try {
      await write(stream, text)
    } catch (error) {
      if (codeOf(error) === 'EPIPE') abandoned.add(stream)
      else failure = error
    }
  })
}

/** Waits for all that was queued. Returns the error that cut it short, or null. */
export async function drain(): Promise<unknown> {
  await queue
  const error = failure
  failure = null
  return error
}

async function write(stream: StandardStream, text: string): Promise<void> {
  // Node's stream ignores a short write to a file, as on a full disk. It does report one to a pipe.
  if (fstatSync(stream.fd).isFile()) return writeFileSync(stream.fd, text)
  return new Promise((resolve, reject) => {
    // A failed write is also emitted as an event, which would end the process if nothing listened.
    stream.once('error', reject)
    stream.write(text, (error) => {
      if (error) return reject(error)
      stream.off('error', reject)
      resolve()
    })
  })
}
