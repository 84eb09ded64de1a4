import { formatNumber } from '@shared/base/count'
import type { Kind } from '@shared/model/kind'
import { type Choice, choiceIn, choose } from '@shared/query/edit-query'
import { countFacet, type FacetValue } from '@shared/query/facet-counts'
import { FACET_NAMES, type FacetName, FACETS } from '@shared/query/facets'
import { parseQuery, printTerm } from '@shared/query/parse-query'
import { Square, SquareCheck, SquareMinus } from 'lucide-react'
import {
  type KeyboardEvent,
  memo,
  type ReactElement,
  type ReactNode,
  useCallback,
  useDeferredValue,
  useMemo,
} from 'react'
import { useKeyHints } from '../../base/commands/commands'
import { Icon } from '../../base/controls/Icon'
import { LongName } from '../../base/controls/LongName'
import { KindDot } from '../../base/controls/marks'
import { useShowMore } from '../../base/controls/ShowMore'
import { useLatest } from '../../base/controls/use-latest'
import './search.css'
import type { Filter } from './use-filter'

type OnChoose = (name: FacetName, value: string, choice: Choice) => void

/** Of a facet with many values, so that every facet is in reach without a long scroll. */
const FIRST_SHOWN = 6
const MORE_SHOWN = 40

/** Each facet is one stop for Tab; the arrow keys move among its values. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0
  if (step === 0) return
  event.preventDefault()
  const buttons = [...event.currentTarget.querySelectorAll('button')]
  buttons[buttons.findIndex((button) => button === event.target) + step]?.focus()
}

interface FacetsProps {
  readonly filter: Filter
  /** Stands above the facets. */
  readonly children?: ReactNode
}

/** One handler for every render lets values whose counts have not changed skip theirs. */
function useChooser({ source, onChange }: Filter): OnChoose {
  const latest = useLatest({ source, onChange })
  return useCallback(
    (name, value, choice) => {
      latest.current.onChange(choose(latest.current.source, name, value, choice))
    },
    [latest],
  )
}

export function Facets({ filter, children }: FacetsProps): ReactElement {
  const onChoose = useChooser(filter)
  useKeyHints('In the left pane', {
    'Move among values': ['ArrowDown', 'ArrowUp'],
    'Choose a value': 'Space',
    'Leave a value out': '-',
  })
  // The rows are painted first, and the counts follow.
  const counted = useDeferredValue<Filter['result'] | null>(filter.result, null)
  const severalProjects = filter.result.review.catalog.projects.length > 1
  return (
    <aside className="facets" aria-label="Facets" onKeyDown={moveFocus}>
      {children}
      {counted &&
        FACET_NAMES.filter((name) => !FACETS[name].onDemand && (name !== 'project' || severalProjects)).map(
          (name) => (
            <FacetSection
              key={name}
              name={name}
              terms={filter.result.query.terms
                .filter(({ field }) => field === name)
                .map(printTerm)
                .join(' ')}
              result={counted}
              onChoose={onChoose}
            />
          ),
        )}
    </aside>
  )
}

interface SectionProps extends Pick<Filter, 'result'> {
  readonly name: FacetName
  /** The query's terms for this facet, which may be ahead of the result. As text, they stay equal while words are typed. */
  readonly terms: string
  readonly onChoose: OnChoose
}

const FacetSection = memo(function FacetSection({
  name,
  terms,
  result,
  onChoose,
}: SectionProps): ReactElement | null {
  const values = useMemo(() => countFacet(result, name), [result, name])
  const [first, more] = useShowMore(values, name === 'kind' ? Infinity : FIRST_SHOWN, MORE_SHOWN)
  if (values.length === 0) return null
  const query = parseQuery(terms)
  const shown = [...first, ...values.slice(first.length).filter(({ choice }) => choice !== 'off')]
  return (
    <section role="group" aria-label={FACETS[name].label}>
      <div className="row">
        <h2 className="section-title grow">{FACETS[name].label}</h2>
        {name === 'group' && <span className="muted small">reviewed</span>}
      </div>
      {shown.map((value, index) => (
        <Value
          key={value.value}
          {...value}
          choice={choiceIn(query, name, value.value)}
          reviewed={name === 'group' ? value.reviewed : 0}
          name={name}
          first={index === 0}
          onChoose={onChoose}
        />
      ))}
      {more}
    </section>
  )
})

const CHOICE_ICONS = { on: SquareCheck, excluded: SquareMinus, off: Square }

interface ValueProps extends FacetValue {
  readonly name: FacetName
  readonly first: boolean
  readonly onChoose: OnChoose
}

const Value = memo(function Value({
  name,
  value,
  label,
  count,
  reviewed,
  choice,
  first,
  onChoose,
}: ValueProps) {
  const toggle = (wanted: Choice): void => onChoose(name, value, choice === 'off' ? wanted : 'off')
  return (
    <button
      type="button"
      className={`facet-value row ${choice}`}
      role="checkbox"
      aria-checked={choice === 'excluded' ? 'mixed' : choice === 'on'}
      title={`${label}\nAlt-click, or press minus, to exclude it`}
      tabIndex={first ? 0 : -1}
      onClick={(event) => toggle(event.altKey ? 'excluded' : 'on')}
      onKeyDown={(event) => event.key === '-' && toggle('excluded')}
    >
      <Icon of={CHOICE_ICONS[choice]} />
      {name === 'kind' && <KindDot kind={value as Kind} />}
      <span className="grow truncate">{name === 'project' ? <LongName name={label} /> : label}</span>{' '}
      <span className="muted small numeric">
        {name === 'group' && `${formatNumber(reviewed)}/`}
        {formatNumber(count)}
      </span>
    </button>
  )
})
