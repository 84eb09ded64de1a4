import { parentPort, workerData } from 'node:worker_threads'
import { messageOf } from '@shared/base/errors'
import type { UseSearch } from '@shared/names/uses/uses'
import { searchUses, type UseJob } from './search-uses'

export type UseReport = { readonly search: UseSearch } | { readonly failure: string }

function run(job: UseJob): UseReport {
  try {
    return { search: searchUses(job) }
  } catch (error) {
    return { failure: messageOf(error) }
  }
}

parentPort?.postMessage(run(workerData as UseJob))
