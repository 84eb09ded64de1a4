import { ContextMenu } from 'radix-ui'
import type { ReactElement } from 'react'
import { Keys } from '../controls/Keys'
import { findCommand, keysOf } from './commands'

interface CommandMenuProps {
  /** Ids of commands, in groups that lines divide. */
  readonly groups: readonly (readonly string[])[]
  readonly children: ReactElement
}

/** Gives its child a context menu of commands. */
export function CommandMenu({ groups, children }: CommandMenuProps): ReactElement {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="popover menu">
          {groups.map((ids, index) => (
            <ContextMenu.Group key={index}>
              {index > 0 && <ContextMenu.Separator className="menu-separator" />}
              {ids.map((id) => (
                <Item key={id} id={id} />
              ))}
            </ContextMenu.Group>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  )
}

function Item({ id }: { readonly id: string }): ReactElement | null {
  const command = findCommand(id)
  if (!command) return null
  const [keys] = keysOf(command)
  return (
    <ContextMenu.Item
      className="menu-item"
      disabled={command.enabled === false}
      // The menu must hand the focus back before a command can move it.
      onSelect={() => setTimeout(() => setTimeout(command.run))}
    >
      {command.label}
      {keys && <Keys keys={keys} decorative />}
    </ContextMenu.Item>
  )
}
