import { count } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import { versionLabel } from '@shared/model/version'
import { netEffect } from '@shared/names/history/net-effect'
import type { Timeline } from '@shared/names/history/timeline'
import { describeEffect, NAME_TYPE_LABELS } from '@shared/names/name/name'
import { textOf } from '@shared/triage/decisions'

/** A name as `names --json` and `compare --json` give it. Scripts rely on it: add fields, and never rename or remove one. */
export function nameReport({ project, name, type, steps }: Timeline): object {
  return {
    project,
    name,
    type,
    events: steps.map(({ release, event, stage, change, renamedTo, renamedFrom, removalIn }) => ({
      version: release.version,
      event,
      stage: stage ?? null,
      change: change.id,
      renamedTo: renamedTo ?? null,
      renamedFrom: renamedFrom ?? null,
      removalIn: removalIn ?? null,
    })),
  }
}

/** One line for each name, with where its notes leave it. */
export function namesOverview(timelines: readonly Timeline[]): string[] {
  if (timelines.length === 0) return ['The notes name nothing.']
  const severalProjects = timelines.some(({ project }) => project !== timelines[0]!.project)
  return timelines.map(({ project, name, type, steps }) => {
    const net = netEffect(steps)
    const state = `${versionLabel(net.release.version)}: ${describeEffect(net)}`
    return [...(severalProjects ? [project] : []), name, type, state, count(steps.length, 'note')].join('\t')
  })
}

/** A name's life, each step with its note. */
export function timelineLines(review: Review, { project, name, type, steps }: Timeline): string[] {
  return [
    `${name} (${NAME_TYPE_LABELS[type].toLowerCase()}, ${project})`,
    ...steps.flatMap((step) => [
      `  ${versionLabel(step.release.version)}: ${describeEffect(step)}`,
      `    ${textOf(review, step.change)}`,
    ]),
  ]
}
