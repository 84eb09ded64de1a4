import { distinctBy } from '../base/collections'
import { count, formatNumber } from '../base/count'
import { projectTitle } from '../catalog/project-title'
import { escapeTagWords } from '../markup/tag-words'
import type { Release } from '../model/catalog'
import type { Change } from '../model/change'
import { refLabel } from '../model/credits'
import type { Review } from '../model/review'
import { describeEffect } from '../names/name/name'
import { markdownOf } from '../triage/decisions'
import { describeVersions } from './dependencies'
import { keepLines, linesIn, type Part } from './guide'
import type { GuideLine } from './guide-lines'
import { advisoryFacts, labelOf, warningsOf } from './remarks'
import { isDowngrade, type Upgrade } from './upgrade'
import { describeUses } from './uses'

/** The start of each line that has text on it, but the first. */
const CONTINUATION = /\n(?=.)/g
/** The `### ` of a note that begins with a heading. */
const HEADING_MARK = /^#+ +/

/** More places would bury the note; the JSON has them. */
const MOST_USES_SHOWN = 10

/**
 * A guide as the lines of a Markdown document, with `remarks` under its summary. Dropped changes are counted and not
 * shown, unless they remove a name in use.
 */
export function guideMarkdown(
  review: Review,
  upgrade: Upgrade,
  parts: readonly Part[],
  remarks: readonly string[] = [],
): string[] {
  const { project, from, to, dependencies } = upgrade
  const onTheWay = new Set([...upgrade.fromSide, ...upgrade.toSide])
  const isShown = (line: GuideLine): boolean =>
    review.decisionOf(line.change).status !== 'drop' || line.touches?.[0]?.step.event === 'removed'
  const shown = keepLines(parts, isShown)
  const dropped = parts.flatMap(linesIn).filter((line) => !isShown(line))
  const blocks = [
    `# ${isDowngrade(upgrade) ? 'Downgrading' : 'Upgrading'} ${projectTitle(review.catalog, project)} from ${labelOf(from)} to ${labelOf(to)}`,
    summaryOf(upgrade, shown),
    ...remarks,
    ...warningsOf(upgrade).map((warning) => `> **Warning:** ${warning}`),
  ]
  for (const { title, hint, sections } of shown) {
    blocks.push(`## ${title}`, ...(hint ? [hint] : []))
    for (const { title, lines } of sections) {
      if (title !== null) blocks.push(`### ${escapeTagWords(title)}`)
      blocks.push(lines.map((line) => itemOf(review, onTheWay, line)).join('\n'))
    }
  }
  if (dependencies.length > 0) {
    blocks.push(
      '## Dependencies',
      dependencies.map((each) => `- \`${each.name}\`: ${describeVersions(each)}`).join('\n'),
    )
  }
  if (dropped.length > 0) blocks.push(`Not shown: ${count(dropped.length, 'dropped change')}.`)
  return blocks.join('\n\n').split('\n')
}

/** `The branches part at 1.27.0. Action required: 4. Gained: 310.` The counts are of the lines below. */
function summaryOf({ from, to, ancestor }: Upgrade, parts: readonly Part[]): string {
  const forks = ancestor && ancestor !== from && ancestor !== to
  const totals = parts.map((part) => `${part.title}: ${formatNumber(linesIn(part).length)}.`)
  return [
    ...(forks ? [`The branches part at ${labelOf(ancestor)}.`] : []),
    ...(totals.length > 0 ? totals : ['There is no change to list.']),
  ].join(' ')
}

function itemOf(
  review: Review,
  onTheWay: ReadonlySet<Release>,
  { change, folded, release, remark, advisory, touches = [] }: GuideLine,
): string {
  const markdown = escapeTagWords(markdownOf(review, change))
  // An advisory's facts follow it, so its title is enough.
  const [title = ''] = markdown.split('\n', 1)
  const note = advisory && change.lead.prose ? title.replace(HEADING_MARK, '') : markdown
  const credit = `(${[labelOf(release), ...linksOf(change, onTheWay)].join(', ')})${remark ? ` **${remark}.**` : ''}`
  const isUrgent = touches.length > 0 && review.decisionOf(change).actionRequired
  const details = [
    ...(isUrgent ? ['**Action required.**'] : []),
    ...touches.map(
      (touch) =>
        `${codeSpan(touch.name)}: ${describeEffect(touch.step)}. Used in ${describeUses(touch, MOST_USES_SHOWN, codeSpan)}`,
    ),
    ...(advisory ? advisoryFacts(advisory).map(([label, value]) => `${label}: ${value}`) : []),
    ...folded.map(
      ({ change: each }) =>
        `Folded: ${[escapeTagWords(markdownOf(review, each)).split('\n', 1)[0], ...linksOf(each, onTheWay)].join(' ')}`,
    ),
  ]
  // After a fence or a list, a credit on the same line would become part of it.
  const body = note.includes('\n') ? `${note}\n\n${credit}` : `${note} ${credit}`
  return `- ${[body, ...details.map((detail) => `- ${detail}`)].join('\n').replace(CONTINUATION, '\n  ')}`
}

/** Backports to branches that this upgrade does not touch would only crowd the line. */
function linksOf(change: Change, onTheWay: ReadonlySet<Release>): string[] {
  const refs = change.entries
    .filter((entry) => onTheWay.has(entry.release))
    .flatMap((entry) => entry.refs.filter((ref) => ref.credited))
  return distinctBy(refs, (ref) => ref.id).map((ref) =>
    ref.url ? `[${refLabel(ref)}](${ref.url})` : refLabel(ref),
  )
}

/** What would end a code span, or its line. A file's name may hold any of it. */
const ENDS_CODE = /[`\r\n]/g

function codeSpan(text: string): string {
  return `\`${text.replace(ENDS_CODE, '\uFFFD')}\``
}
