import { finish } from '@shared/base/steps'
import { namesAcross } from '@shared/compare/names'
import { findUpgrade } from '@shared/compare/upgrade'
import { findLinks } from '@shared/duplicates/find-links'
import { previousStable } from '@shared/lineage/ancestry'
import { isStable } from '@shared/lineage/branches'
import { spellingsOf } from '@shared/names/uses/spellings'
import { EMPTY_TRIAGE } from '@shared/triage/records'
import { buildReview } from '@shared/triage/review'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { searchUses } from '../../../src-main/uses/search-uses'
import type { Bench } from '../bench'
import { ratioAtMost } from '../findings'
import { interleave, timed } from '../statistics'

const FILES = 10_000
const LINES_PER_FILE = 100
/** The upgrade spans this many minor releases. */
const MINORS = 3

/** A manifest of about 4 kB, in which one line in a hundred has a name. */
function manifest(number: number, name: string) {
  const lines = Array.from(
    { length: LINES_PER_FILE - 1 },
    (_, line) => `    setting${line}: registry.example/app-${number}`,
  )
  return `${lines.join('\n')}\n    - ${name}=true\n`
}

export async function* uses({ catalog, project, scratch, options }: Bench) {
  const review = buildReview(catalog, findLinks(catalog), EMPTY_TRIAGE)
  const to = project.releases.findLast(isStable) ?? project.releases.at(-1)
  let from = to
  while (from.previous && (from.version?.split('.')[2] ?? '0') !== '0') from = from.previous
  for (let step = 0; step < MINORS; step++) from = previousStable(project, from) ?? from
  const names = finish(namesAcross(review, findUpgrade(review, project, from, to))).filter(
    (name) => spellingsOf(name).length > 0,
  )
  if (names.length === 0) return

  const files = Array.from({ length: FILES }, (_, number) => [
    `team-${number % 100}/app-${number}.yaml`,
    manifest(number, names[number % names.length].name),
  ])
  const location = scratch.folder(Object.fromEntries(files))
  const list = join(scratch.folder({ names: names.map(({ name }) => name).join('\n') }), 'names')
  const [ours, theirs] = await interleave(
    options.runs,
    () => timed(async () => searchUses({ location, names, changelogs: [] })),
    () =>
      timed(async () => {
        const { status } = spawnSync('grep', ['-rFf', list, location], { maxBuffer: Infinity })
        if (status !== 0) throw new Error('grep failed, or found nothing.')
      }),
  )
  yield ratioAtMost(`Search 10,000 files for ${names.length} names, against grep -rFf`, ours, theirs, 3)
}
