import { parentPort, workerData } from 'node:worker_threads'
import { formatNumber } from '@shared/base/count'
import { messageOf } from '@shared/base/errors'
import { renderLiquid } from '@shared/notes/formats/liquid'

export interface TemplateJob {
  readonly template: string
  readonly json: string
}

export type TemplateReport =
  | { readonly type: 'started' }
  | { readonly type: 'rendered'; readonly text: string }
  | { readonly type: 'failed'; readonly message: string }

/** Joining strings costs a template nothing, but whoever receives the result must hold all of it. */
const MAX_LENGTH = 50_000_000

function render({ template, json }: TemplateJob): TemplateReport {
  try {
    const text = renderLiquid(template, json)
    if (text.length <= MAX_LENGTH) return { type: 'rendered', text }
    const message = `Template: it wrote more than the limit of ${formatNumber(MAX_LENGTH)} characters.`
    return { type: 'failed', message }
  } catch (error) {
    return { type: 'failed', message: messageOf(error) }
  }
}

parentPort?.postMessage({ type: 'started' } satisfies TemplateReport)
parentPort?.postMessage(render(workerData as TemplateJob))
