import type { ComponentProps, ReactElement } from 'react'
import { runCommand } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { focusList } from '../../base/controls/focus-list'

interface CommandButtonProps extends ComponentProps<typeof Button> {
  readonly command: string
}

/** A verdict takes its button away with its item, so the keys go back to the list first. */
export function CommandButton({ command, ...rest }: CommandButtonProps): ReactElement {
  const run = (): void => {
    focusList()
    runCommand(command)
  }
  return <Button {...rest} onClick={run} />
}
