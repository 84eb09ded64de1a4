import { groupBy } from '@shared/base/collections'
import { count } from '@shared/base/count'
import { labelOf } from '@shared/compare/remarks'
import { branchOf } from '@shared/lineage/branches'
import { releaseNamed, searchReleases } from '@shared/lineage/find-release'
import type { Project, Release } from '@shared/model/catalog'
import { parseVersion } from '@shared/model/version'
import { Command as List } from 'cmdk'
import { ChevronDown } from 'lucide-react'
import { Popover } from 'radix-ui'
import { type ReactElement, type Ref, useState } from 'react'
import { MOST_LISTED, PickerPopover, useScrollToChosen } from './PickerPopover'

interface VersionPickerProps {
  /** Names the control: "From". */
  readonly label: string
  readonly project: Project
  /** A version as `versionLabel` gives it, which `findRelease` takes. */
  readonly value: string
  readonly onChange: (version: string) => void
  /** Also offers a typed version that has no heading yet. */
  readonly allowNew?: boolean
  readonly ref?: Ref<HTMLButtonElement>
}

/** Picks one of a project's versions from a list that is searched by typing and grouped by branch. */
export function VersionPicker({ ref, ...props }: VersionPickerProps): ReactElement {
  const { label, project, value, onChange } = props
  const [open, setOpen] = useState(false)
  const withdrawn = releaseNamed(project, value)?.withdrawn
  const pick = (version: string): void => {
    setOpen(false)
    onChange(version)
  }
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger
        ref={ref}
        className="button version-picker"
        aria-label={`${label}: ${value}${withdrawn ? ' Withdrawn' : ''}`}
      >
        <span className="truncate numeric">{value}</span>
        {withdrawn && (
          <>
            {' '}
            <span className="badge bad">Withdrawn</span>
          </>
        )}
        <ChevronDown />
      </Popover.Trigger>
      <PickerPopover label={label}>
        <VersionList {...props} onChange={pick} />
      </PickerPopover>
    </Popover.Root>
  )
}

function VersionList({ label, project, value, onChange, allowNew }: VersionPickerProps): ReactElement {
  const [typed, setTyped] = useState('')
  const [prereleases, setPrereleases] = useState(releaseNamed(project, value)?.prerelease ?? false)
  const found = searchReleases(project, typed, prereleases)
  const newVersion = typed.trim().replace(/^v/i, '')
  const offersNew = allowNew && parseVersion(newVersion) && !releaseNamed(project, newVersion)
  const list = useScrollToChosen()
  return (
    <List
      className="version-list"
      label={label}
      shouldFilter={false}
      defaultValue={value}
      vimBindings={false}
    >
      <List.Input placeholder="Find a version" value={typed} onValueChange={setTyped} />
      <List.List ref={list} label="Versions">
        {[...groupBy(found.slice(0, MOST_LISTED), branchOf)].map(([branch, releases]) => (
          <List.Group key={branch} heading={<span className="section-title">{branch}</span>}>
            {releases.map((release) => (
              <VersionItem
                key={release.index}
                release={release}
                onSelect={() => onChange(labelOf(release))}
              />
            ))}
          </List.Group>
        ))}
        {offersNew && (
          <List.Item className="menu-item" value={newVersion} onSelect={() => onChange(newVersion)}>
            <span className="grow">{newVersion}</span>
            <span className="muted small">No heading yet</span>
          </List.Item>
        )}
      </List.List>
      {found.length === 0 && !offersNew && <p className="muted">No version has “{typed}” in it.</p>}
      {found.length > MOST_LISTED && (
        <p className="muted small">Type to find {count(found.length - MOST_LISTED, 'older version')}.</p>
      )}
      {project.releases.some((release) => release.prerelease) && (
        <label className="row">
          <input
            type="checkbox"
            checked={prereleases}
            onChange={(event) => setPrereleases(event.target.checked)}
          />
          Show pre-releases
        </label>
      )}
    </List>
  )
}

function VersionItem({
  release,
  onSelect,
}: {
  readonly release: Release
  readonly onSelect: () => void
}): ReactElement {
  return (
    <List.Item className="menu-item numeric" value={labelOf(release)} onSelect={onSelect}>
      <span className="grow truncate">{labelOf(release)}</span>
      {release.withdrawn && <span className="badge bad">Withdrawn</span>}
      {release.date && <span className="muted small">{release.date}</span>}
    </List.Item>
  )
}
