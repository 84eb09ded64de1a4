import { Command as List } from 'cmdk'
import { type ReactElement, useState } from 'react'
import { Dialog } from '../controls/Dialog'
import { Keys } from '../controls/Keys'
import { hasEveryWord } from '../controls/typed-words'
import { closeDialog } from '../dialogs/dialogs'
import { type Command, commandGroups, keysOf } from './commands'
import './commands.css'

function isOffered({ id, enabled, movement }: Command): boolean {
  return enabled !== false && !movement && id !== 'showPalette'
}

/** Every typed word must occur. Fuzzy matching would let Enter run a command that merely has those letters. */
function score(label: string, typed: string): number {
  if (!hasEveryWord(label, typed)) return 0
  return label.toLowerCase().startsWith(typed.toLowerCase()) ? 1 : 0.5
}

export default function Palette({ typed = '' }: { readonly typed?: string }): ReactElement {
  const [groups] = useState(commandGroups)
  const [search, setSearch] = useState(typed)
  return (
    <Dialog title="Commands" description="Type to find one, then press Enter." onClose={closeDialog}>
      <List className="palette stack" label="Commands" filter={score} loop vimBindings={false}>
        <List.Input autoFocus placeholder="Find a command" value={search} onValueChange={setSearch} />
        <List.List>
          {groups.map(({ title, commands }) => {
            const offered = commands.filter(isOffered)
            return (
              offered.length > 0 && (
                <List.Group key={title} heading={<span className="section-title">{title}</span>}>
                  {offered.map((command) => (
                    <Item key={command.id} command={command} />
                  ))}
                </List.Group>
              )
            )
          })}
        </List.List>
        <List.Empty className="muted">No command has those words.</List.Empty>
      </List>
    </Dialog>
  )
}

function Item({ command }: { readonly command: Command }): ReactElement {
  const [keys] = keysOf(command)
  const run = (): void => {
    closeDialog()
    setTimeout(command.run)
  }
  return (
    <List.Item className="menu-item" value={command.label} onSelect={run}>
      {command.label}
      {keys && <Keys keys={keys} />}
    </List.Item>
  )
}
