import { InputError } from '@shared/base/errors'
import type { Review } from '@shared/model/review'
import { applyEdits } from '@shared/triage/records'
import { resolveDecisions } from '@shared/triage/resolve-decisions'
import { readYamlFiles } from '../folder/read-yaml-files'
import { printProblem } from './terminal'

export const MAPS_OPTION = ['--maps <folder>', "apply a folder of krel's override maps as decisions"] as const

/** The review with a folder of krel maps laid over its triage, for this run only. */
export async function applyMaps(review: Review, folder: string | undefined): Promise<Review> {
  if (folder === undefined) return review
  const files = await readYamlFiles(folder)
  if (files.length === 0)
    throw new InputError(`${folder} holds no YAML files. Name the folder of the maps themselves.`)
  const { importMaps } = await import('@shared/notes/krel/import-maps')
  const { edits, problems } = importMaps(review, files)
  for (const problem of problems) printProblem(`warning: ${problem}`)
  const triage = applyEdits(review.triage, edits, { by: 'krel', at: new Date().toISOString() })
  return { ...review, triage, ...resolveDecisions(review.catalog, review.clustering, triage.decision) }
}
