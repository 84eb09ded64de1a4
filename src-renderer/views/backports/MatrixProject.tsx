import type { ReactElement } from 'react'
import { ProjectPicker } from '../../parts/versions/ProjectPicker'
import { type ChosenScope, useBranchChoice } from '../../state/repository/branches-store'

/** Each project has its own branches, so the matrix is of one at a time. */
export function MatrixProject({
  scope: { catalog, project },
}: {
  readonly scope: ChosenScope
}): ReactElement | null {
  const { project: chosen } = useBranchChoice()
  // The choice is ahead of the scope while git is being read.
  const shown = catalog.projects.find(({ id }) => id === chosen) ?? project
  if (!shown || catalog.projects.length < 2) return null
  return (
    <ProjectPicker
      projects={catalog.projects}
      value={shown}
      onChange={({ id }) => useBranchChoice.setState({ project: id, names: null })}
    />
  )
}
