import { type ReactElement, useState } from 'react'
import { Dialog } from '../controls/Dialog'
import { Keys } from '../controls/Keys'
import { closeDialog } from '../dialogs/dialogs'
import { commandGroups, keysOf } from './commands'
import './commands.css'

export default function KeySheet(): ReactElement {
  const [groups] = useState(commandGroups)
  return (
    <Dialog
      title="Keyboard shortcuts"
      description="The keys that work here. Each view, and each tab in it, has its own."
      wide
      onClose={closeDialog}
    >
      <div className="key-sheet">
        {groups.map(({ title, commands }) => {
          const bound = commands.filter((command) => command.keys)
          return (
            bound.length > 0 && (
              <section key={title}>
                <h3 className="section-title">{title}</h3>
                <dl>
                  {bound.map((command) => (
                    <div key={command.id} className="row">
                      <dt className="grow">{command.label}</dt>
                      {keysOf(command).map((keys) => (
                        <dd key={keys}>
                          <Keys keys={keys} />
                        </dd>
                      ))}
                    </div>
                  ))}
                </dl>
              </section>
            )
          )
        })}
      </div>
    </Dialog>
  )
}
