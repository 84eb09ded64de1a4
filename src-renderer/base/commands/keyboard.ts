import { MENU_COMMANDS } from '@shared/menu'
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys'
import { bridge } from '../bridge/bridge'
import { focusList } from '../controls/focus-list'
import { TEXT_FIELD } from '../controls/text-field'
import { hasDialog } from '../dialogs/dialogs'
import { notify } from '../notices/notices'
import { allCommands, findCommand, keysOf, runCommand } from './commands'

const OVERLAY = '[role=dialog], [role=menu]'
const CONTROL = 'button, a, input, summary'
/** Keys that a text field has its own use for: `$mod+z`, `$mod+ArrowUp`. */
const EDITING_KEY = /^(?:[acvxyz]|Arrow\w+|Home|End|Backspace|Delete|Enter)$/i
/** `?` and `/` need Shift on one keyboard and not on another. */
const PUNCTUATION = /^[^\w$]$/

function presses(event: KeyboardEvent, keys: string): boolean {
  if (PUNCTUATION.test(keys)) return event.key === keys && !event.metaKey && event.ctrlKey === event.altKey
  return parseKeybinding(keys).every((press) => matchKeyBindingPress(event, press))
}

/** Whether the key belongs to whatever has the focus rather than to a command. */
function isTaken(event: KeyboardEvent, target: Element): boolean {
  if (event.defaultPrevented || event.isComposing || hasDialog() || target.closest(OVERLAY)) return true
  const modified = event.ctrlKey || event.metaKey
  if (target.matches(TEXT_FIELD)) return !modified || EDITING_KEY.test(event.key)
  if (modified) return event.key === 'c' && getSelection()?.isCollapsed === false
  if (target.matches('select')) return true
  return target.matches(CONTROL) && (event.key === 'Enter' || event.key === ' ')
}

/**
 * A drop-down takes each letter for the start of an option, so `d` would choose "Deprecation" where "Drop" was meant.
 * After a choice made with the pointer, the keys therefore go back to the list.
 */
function leaveClickedDropDowns(): void {
  let clicked: EventTarget | null = null
  window.addEventListener('pointerdown', ({ target }) => (clicked = target), true)
  window.addEventListener('keydown', () => (clicked = null), true)
  window.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target !== clicked || target.closest(OVERLAY)) return
    focusList()
  })
}

export function listenForCommands(): void {
  leaveClickedDropDowns()
  bridge.on('menu', (id) => {
    if (findCommand(id)) runCommand(id)
    else notify(`“${MENU_COMMANDS[id].label.replace('…', '')}” belongs to another view.`)
  })
  window.addEventListener('keydown', (event) => {
    if (event.target instanceof Element && isTaken(event, event.target)) return
    const command = allCommands().find(
      (each) => each.enabled !== false && keysOf(each).some((keys) => presses(event, keys)),
    )
    if (!command) return
    event.preventDefault()
    command.run()
  })
}
