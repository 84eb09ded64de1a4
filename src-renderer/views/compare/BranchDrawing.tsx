import { count } from '@shared/base/count'
import { labelOf } from '@shared/compare/remarks'
import type { Upgrade } from '@shared/compare/upgrade'
import { isStable } from '@shared/lineage/branches'
import type { Release } from '@shared/model/catalog'
import type { ReactElement } from 'react'

const HEIGHT = 48
/** The lines run from 0 to here, and the versions stand outside them. */
const END = 120
const LABEL_MARGIN = 9
/** Enough for any digit at the labels' size. */
const CHARACTER_WIDTH = 6.4
/** Two labels of this many characters fit the narrowest pane with the lines between them. */
const LONGEST_LABEL = 26
const MIDDLE = HEIGHT / 2
/** How far each side swings from the middle where the two part, and the width that the swing takes. */
const SPREAD = 12
const BEND = 22
/** More dots than this would run together. */
const MOST_DOTS = 12

/** Where two releases stand: their common ancestor, and a line from it to each, dashed over a gap in the files. */
export function BranchDrawing({ upgrade }: { readonly upgrade: Upgrade }): ReactElement {
  const { ancestor, from, to, fromSide, toSide, gaps } = upgrade
  const spread = fromSide.length > 0 && toSide.length > 0 ? SPREAD : 0
  const hasGap = (side: readonly Release[]): boolean => gaps.some((gap) => side.includes(gap.before))
  const rootTone = ancestor === to ? 'to' : ancestor === from ? 'from' : undefined
  const root = ancestor ? shortLabelOf(ancestor) : '?'
  const left = roomFor(root)
  const tips = [fromSide.at(-1), toSide.at(-1)].flatMap((tip) => (tip ? roomFor(shortLabelOf(tip)) : []))
  const width = left + END + Math.max(LABEL_MARGIN, ...tips)
  return (
    <svg
      className="branch-drawing numeric"
      width={width}
      viewBox={`${-left} 0 ${width} ${HEIGHT}`}
      height={HEIGHT}
      role="img"
      aria-label={describe(upgrade)}
    >
      <Side tone="from" releases={fromSide} y={MIDDLE - spread} broken={!ancestor || hasGap(fromSide)} />
      <Side tone="to" releases={toSide} y={MIDDLE + spread} broken={!ancestor || hasGap(toSide)} />
      <g className={rootTone}>
        <circle cx={0} cy={MIDDLE} r={4} />
        <text x={-LABEL_MARGIN} y={MIDDLE} textAnchor="end">
          {root}
        </text>
      </g>
    </svg>
  )
}

interface SideProps {
  readonly tone: 'from' | 'to'
  readonly releases: readonly Release[]
  readonly y: number
  readonly broken: boolean
}

function Side({ tone, releases, y, broken }: SideProps): ReactElement | null {
  const tip = releases.at(-1)
  if (!tip) return null
  const stops = releases.slice(0, -1).filter(isStable)
  const every = Math.ceil(stops.length / MOST_DOTS)
  const dots = stops.filter((_, index) => index % every === 0)
  const bend = `C ${BEND / 2} ${MIDDLE} ${BEND / 2} ${y} ${BEND} ${y}`
  return (
    <g className={tone}>
      <path d={`M 0 ${MIDDLE} ${bend} H ${END}`} strokeDasharray={broken ? '3 3' : undefined} />
      {dots.map((release, index) => (
        <circle
          key={release.index}
          cx={BEND + ((END - BEND) * (index + 0.5)) / (dots.length + 0.5)}
          cy={y}
          r={2.5}
        >
          <title>{labelOf(release)}</title>
        </circle>
      ))}
      <circle cx={END} cy={y} r={4} />
      <text x={END + LABEL_MARGIN} y={y}>
        {shortLabelOf(tip)}
      </text>
    </g>
  )
}

/** The end of a long version stays, since it tells one nightly build from the next. */
function shortLabelOf(release: Release): string {
  const label = labelOf(release)
  const half = LONGEST_LABEL / 2
  return label.length > LONGEST_LABEL ? `${label.slice(0, half)}…${label.slice(1 - half)}` : label
}

function roomFor(label: string): number {
  return LABEL_MARGIN + label.length * CHARACTER_WIDTH
}

function describe({ ancestor, from, to, fromSide, toSide }: Upgrade): string {
  if (!ancestor) return `${labelOf(from)} and ${labelOf(to)} have no release in common`
  if (from === to) return `Both are ${labelOf(to)}`
  if (ancestor === from) return `${labelOf(to)} is ${count(toSide.length, 'release')} after ${labelOf(from)}`
  if (ancestor === to) return `${labelOf(to)} is ${count(fromSide.length, 'release')} before ${labelOf(from)}`
  return `${labelOf(from)} and ${labelOf(to)} part at ${labelOf(ancestor)}`
}
