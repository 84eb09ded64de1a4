import { type Branch, compareSeries } from '@shared/backports/branches/branch'
import { ChevronDown, GitBranch } from 'lucide-react'
import { Popover } from 'radix-ui'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { Icon } from '../../base/controls/Icon'
import { type ChosenScope, useBranchChoice } from '../../state/repository/branches-store'

/** Chooses the branches. The default branch is always a column. */
export function BranchPicker({ scope: { known, branches } }: { readonly scope: ChosenScope }): ReactElement {
  const { names } = useBranchChoice()
  // The choice is ahead of the columns while git is being read.
  const named = known.filter(({ name, series }) => names?.includes(name) || names?.includes(series!))
  const chosen =
    named.length > 0 ? named : known.filter(({ name }) => branches.some((each) => each.name === name))
  const toggle = (branch: Branch): void => {
    const next = chosen.includes(branch) ? chosen.filter((each) => each !== branch) : [...chosen, branch]
    useBranchChoice.setState({
      names: next.sort((a, b) => compareSeries(a.series!, b.series!)).map(({ name }) => name),
    })
  }
  return (
    <Popover.Root>
      <Popover.Trigger className="button">
        <Icon of={GitBranch} />
        Branches
        <Icon of={ChevronDown} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover branch-picker stack"
          aria-label="Branches"
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <div className="choices">
            {known.map((branch) => (
              <label key={branch.name} className="row">
                <input
                  type="checkbox"
                  checked={chosen.includes(branch)}
                  disabled={chosen.length === 1 && chosen[0] === branch}
                  onChange={() => toggle(branch)}
                />
                <span className="grow truncate numeric">{branch.name}</span>
                {branch.isInUse && <span className="badge">In use</span>}
              </label>
            ))}
          </div>
          <Button disabled={names === null} onClick={() => useBranchChoice.setState({ names: null })}>
            Show those in use
          </Button>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}
