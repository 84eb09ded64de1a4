import { MENU_COMMANDS } from '@shared/menu'
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys'
import { bridge } from '../bridge/bridge'
import { notify } from '../notices/notices'
import { allCommands, findCommand, keysOf, runCommand } from './commands'

const OVERLAY = '[role=dialog], [role=menu]'
const TEXT_FIELD = 'textarea, select, input:not([type=checkbox], [type=radio])'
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
  if (event.defaultPrevented || event.isComposing || target.closest(OVERLAY)) return true
  const modified = event.ctrlKey || event.metaKey
  if (target.matches(TEXT_FIELD)) return !modified || EDITING_KEY.test(event.key)
  if (modified) return event.key === 'c' && getSelection()?.isCollapsed === false
  return target.matches(CONTROL) && (event.key === 'Enter' || event.key === ' ')
}

export function listenForCommands(): void {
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
