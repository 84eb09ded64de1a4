import type { ComponentProps, ReactElement } from 'react'
import { runCommand } from '../commands/commands'
import { Button } from '../controls/Button'
import { focusList } from '../shell/focus-list'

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
