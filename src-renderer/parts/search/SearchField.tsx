import { MENU_COMMANDS } from '@shared/menu'
import { complete, type Completion } from '@shared/query/complete'
import { Search, TriangleAlert, X } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useId, useMemo, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { menuCommand, useCommands, useKeyHints } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { focusList } from '../../base/controls/focus-list'
import { Icon } from '../../base/controls/Icon'
import { LongName } from '../../base/controls/LongName'
import './search.css'
import type { Filter } from './use-filter'
import { useTyping } from './use-typing'

export function SearchField({
  filter: { source, result, onChange },
}: {
  readonly filter: Filter
}): ReactElement {
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  /** Where the user last typed; null when no completions are wanted. */
  const [caret, setCaret] = useState<number | null>(null)
  const [active, setActive] = useState(-1)
  const completions = useMemo(
    () => (caret === null ? [] : complete(result, source, caret)),
    [result, source, caret],
  )
  const mistake = completions.length === 0 ? result.query.pieces.find((piece) => piece.problem) : undefined

  useKeyHints('In the search field', { 'Complete the term': 'Tab', 'Go to the list': ['Enter', 'Escape'] })
  useCommands('Go to', [
    { ...menuCommand('find', () => input.current?.select()), keys: ['/', MENU_COMMANDS.find.keys] },
    { id: 'clearFilter', label: 'Clear the filter', enabled: source !== '', run: () => onChange('') },
  ])

  const { waiting, type, flush } = useTyping((typed) => {
    onChange(typed.source)
    setCaret(typed.caret)
    setActive(-1)
  })
  const leave = (): void => {
    flush()
    setCaret(null)
  }
  const accept = (completion: Completion): void => {
    flushSync(() => type(completion))
    input.current?.setSelectionRange(completion.caret, completion.caret)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event
    const offered = completions.length
    const chosen = key === 'Tab' && !event.shiftKey ? completions[Math.max(active, 0)] : completions[active]
    if (event.nativeEvent.isComposing) return
    if (chosen && (key === 'Tab' || key === 'Enter')) accept(chosen)
    else if (offered && key === 'ArrowDown') setActive((active + 1) % offered)
    else if (offered && key === 'ArrowUp') setActive((active <= 0 ? offered : active) - 1)
    else if (offered && key === 'Escape') setCaret(null)
    else if (key === 'Enter' || key === 'ArrowDown' || key === 'Escape') focusList()
    else return
    event.preventDefault()
  }

  return (
    <div className="search-field">
      <Icon of={Search} className="muted" />
      <input
        ref={input}
        type="search"
        placeholder="Search, or filter: kind:fix version:>=1.2"
        aria-label="Search and filter"
        aria-autocomplete="list"
        aria-controls={completions.length > 0 ? id : undefined}
        aria-activedescendant={completions[active] && `${id}-${active}`}
        aria-invalid={mistake !== undefined}
        aria-describedby={mistake && `${id}-mistake`}
        value={waiting?.source ?? source}
        onChange={({ target }) => type({ source: target.value, caret: target.selectionStart })}
        onKeyDown={onKeyDown}
        onBlur={leave}
      />
      {source && (
        <Button
          variant="quiet"
          icon={X}
          label="Clear the filter"
          tabIndex={-1}
          onClick={() => onChange('')}
        />
      )}
      {completions.length > 0 && (
        <div id={id} className="completions popover menu" role="listbox" aria-label="Completions">
          {completions.map((completion, index) => (
            <div
              key={completion.label}
              id={`${id}-${index}`}
              className="menu-item"
              role="option"
              aria-selected={index === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => accept(completion)}
            >
              <LongName name={completion.label} />
              <span className="muted small grow truncate">{completion.detail}</span>
              {index === Math.max(active, 0) && <kbd aria-hidden>Tab</kbd>}
            </div>
          ))}
        </div>
      )}
      {mistake && (
        <p id={`${id}-mistake`} className="mistake small warning">
          <TriangleAlert /> <span>{mistake.problem}</span>
        </p>
      )}
    </div>
  )
}
