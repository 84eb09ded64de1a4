import { groupBy } from '@shared/base/collections'
import { MENU_COMMANDS, type MenuCommandId } from '@shared/menu'
import { useLayoutEffect } from 'react'
import { useLatest } from '../controls/use-latest'

/** One thing that the user can do. Keys, the palette, the key sheet and menus all come from this. */
export interface Command {
  readonly id: string
  readonly label: string
  /** `d`, `Shift+ArrowDown`, `$mod+k`. Of several, the first is shown. */
  readonly keys?: string | readonly string[]
  readonly enabled?: boolean
  /** Moves about rather than does something, so the palette leaves it out. */
  readonly movement?: boolean
  readonly run: () => unknown
}

export interface CommandGroup {
  readonly title: string
  readonly commands: readonly Command[]
}

const mounted = new Set<{ current: CommandGroup }>()

/** Offers these commands, under a title, for as long as the component is shown. */
export function useCommands(title: string, commands: readonly Command[]): void {
  const group = useLatest({ title, commands })
  useLayoutEffect(() => {
    mounted.add(group)
    return () => void mounted.delete(group)
  }, [group])
}

/** Lists in the key sheet the keys that a control handles by itself, while it has the focus. Each is given by its label. */
export function useKeyHints(title: string, hints: Readonly<Record<string, Command['keys']>>): void {
  useCommands(
    title,
    Object.entries(hints).map(([label, keys]) => ({ id: label, label, keys, enabled: false, run: () => {} })),
  )
}

/** A command of the native menus, with the label and keys that they show. */
export function menuCommand(id: MenuCommandId, run: Command['run'], enabled = true): Command {
  return { id, ...MENU_COMMANDS[id], run, enabled }
}

/** The latest to appear come first: a view's commands before the app's. */
function mountedGroups(): CommandGroup[] {
  return [...mounted].map((group) => group.current).reverse()
}

/** One group for each title. */
export function commandGroups(): CommandGroup[] {
  return Array.from(
    groupBy(mountedGroups(), ({ title }) => title),
    ([title, parts]) => ({
      title,
      commands: parts.flatMap(({ commands }) => commands),
    }),
  )
}

export function allCommands(): Command[] {
  return mountedGroups().flatMap((group) => group.commands)
}

export function findCommand(id: string): Command | undefined {
  return allCommands().find((command) => command.id === id)
}

export function runCommand(id: string): void {
  const command = findCommand(id)
  if (command && command.enabled !== false) command.run()
}

export function keysOf({ keys = [] }: Command): readonly string[] {
  return typeof keys === 'string' ? [keys] : keys
}
