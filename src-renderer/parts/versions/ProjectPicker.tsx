import { count } from '@shared/base/count'
import type { Project } from '@shared/model/catalog'
import { Command as List } from 'cmdk'
import { ChevronDown } from 'lucide-react'
import { Popover } from 'radix-ui'
import { type ReactElement, useState } from 'react'
import { LongName } from '../../base/controls/LongName'
import { hasEveryWord } from '../../base/controls/typed-words'
import { MOST_LISTED, PickerPopover, useScrollToChosen } from './PickerPopover'

interface ProjectPickerProps {
  readonly projects: readonly Project[]
  readonly value: Project
  readonly onChange: (project: Project) => void
}

/** Picks a project from a list that is searched by typing. The list is drawn only while it is open. */
export function ProjectPicker({ projects, value, onChange }: ProjectPickerProps): ReactElement {
  const [open, setOpen] = useState(false)
  const pick = (project: Project): void => {
    setOpen(false)
    if (project !== value) onChange(project)
  }
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger className="button project-button" aria-label={`Project: ${value.name}`}>
        <LongName name={value.name} />
        <ChevronDown />
      </Popover.Trigger>
      <PickerPopover label="Project">
        <ProjectList projects={projects} value={value} onChange={pick} />
      </PickerPopover>
    </Popover.Root>
  )
}

function ProjectList({ projects, value, onChange }: ProjectPickerProps): ReactElement {
  const [typed, setTyped] = useState('')
  const found = projects.filter(({ name }) => hasEveryWord(name, typed))
  const list = useScrollToChosen()
  return (
    <List
      className="version-list project-list"
      label="Project"
      shouldFilter={false}
      defaultValue={value.id}
      vimBindings={false}
    >
      <List.Input placeholder="Find a project" value={typed} onValueChange={setTyped} />
      <List.List ref={list} label="Projects">
        {found.slice(0, MOST_LISTED).map((project) => (
          <List.Item
            key={project.id}
            className="menu-item"
            value={project.id}
            onSelect={() => onChange(project)}
          >
            <LongName name={project.name} />
          </List.Item>
        ))}
      </List.List>
      {found.length === 0 && <p className="muted">No project has “{typed}” in its name.</p>}
      {found.length > MOST_LISTED && (
        <p className="muted small">Type to find {count(found.length - MOST_LISTED, 'other project')}.</p>
      )}
    </List>
  )
}
