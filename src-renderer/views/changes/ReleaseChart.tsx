import { count } from '@shared/base/count'
import { KIND_LABELS } from '@shared/model/kind'
import { chooseOnly } from '@shared/query/edit-query'
import { type Bar, chartReleases } from '@shared/query/release-chart'
import { type KeyboardEvent, memo, type ReactElement, useMemo } from 'react'
import { kindColor } from '../../base/controls/marks'
import type { Filter } from '../../parts/search/use-filter'

/** As many version labels as fit under the bars of a narrow chart. */
const MOST_LABELS = 7

function stackOf({ kinds, total }: Bar): string {
  let below = 0
  const stops = kinds.map(({ kind, count }) => `${kindColor(kind)} 0 ${(100 * (below += count)) / total}%`)
  return `linear-gradient(to top, ${stops.join()})`
}

function moveFocus(event: KeyboardEvent): void {
  const bar = event.target as HTMLElement
  const next =
    event.key === 'ArrowRight'
      ? bar.nextElementSibling
      : event.key === 'ArrowLeft' && bar.previousElementSibling
  if (next === false) return
  event.preventDefault()
  if (next instanceof HTMLElement) next.focus()
}

/** Changes by release and kind. A click on a branch's bar shows its releases; on a release's, its changes. */
export const ReleaseChart = memo(function ReleaseChart({
  filter,
}: {
  readonly filter: Filter
}): ReactElement {
  const { result, source, onChange } = filter
  const bars = useMemo(() => chartReleases(result), [result])
  const tallest = Math.max(...bars.map((bar) => bar.total))
  const labelEvery = Math.ceil(bars.length / MOST_LABELS)
  const noun = (total: number): string =>
    result.set.unit === 'change' ? count(total, 'change') : count(total, 'entry', 'entries')
  return (
    <div className="chart" role="toolbar" aria-label="Changes per release" onKeyDown={moveFocus}>
      {bars.map((bar, index) => {
        const label = `${bar.version}: ${noun(bar.total)}`
        return (
          <button
            key={bar.version}
            type="button"
            tabIndex={index === bars.length - 1 ? 0 : -1}
            aria-label={label}
            title={[label, ...bar.kinds.map((part) => `${KIND_LABELS[part.kind]} ${part.count}`)].join('\n')}
            onClick={() => onChange(chooseOnly(source, 'version', bar.version))}
          >
            <span
              className="chart-bar"
              style={{ height: `${(100 * bar.total) / tallest}%`, background: stackOf(bar) }}
            />
            {(bars.length - 1 - index) % labelEvery === 0 && (
              <span className="chart-label">{bar.version}</span>
            )}
          </button>
        )
      })}
    </div>
  )
})
