import { InputError } from '@shared/base/errors'
import type { RunTemplate } from '@shared/notes/formats/format'
import type { TemplateJob, TemplateReport } from './template-thread'
import createThread from './template-thread?nodeWorker'

const MAX_SECONDS = 2
const MAX_MEGABYTES = 512
const MEGABYTE = 1024 * 1024
/** Short enough that a template cannot take much more memory between two looks. */
const WATCH_MILLISECONDS = 20

/**
 * A template may come from a teammate's triage file, and runs at each edit, so a runaway one must stop. It gets a
 * thread of its own, which is watched from here. A limit on that thread's heap would not do: one large allocation
 * past it ends the whole process.
 */
export const runTemplate: RunTemplate = async (template, json) => {
  const thread = createThread({ workerData: { template, json } satisfies TemplateJob })
  let watch: NodeJS.Timeout | undefined
  try {
    return await new Promise<string>((resolve, reject) => {
      thread.on('error', reject)
      thread.on('message', (report: TemplateReport) => {
        if (report.type === 'rendered') resolve(report.text)
        else if (report.type === 'failed') reject(new InputError(report.message))
        else
          watch = watchLimits((limit) =>
            reject(new InputError(`Template: stopped at the limit of ${limit}.`)),
          )
      })
    })
  } finally {
    clearInterval(watch)
    void thread.terminate()
  }
}

function watchLimits(onPassed: (limit: string) => void): NodeJS.Timeout {
  const deadline = performance.now() + MAX_SECONDS * 1000
  const mostMemory = process.memoryUsage.rss() + MAX_MEGABYTES * MEGABYTE
  return setInterval(() => {
    if (performance.now() > deadline) onPassed(`${MAX_SECONDS} seconds`)
    else if (process.memoryUsage.rss() > mostMemory) onPassed(`${MAX_MEGABYTES} MB of memory`)
  }, WATCH_MILLISECONDS)
}
