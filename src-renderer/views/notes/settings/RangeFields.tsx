import type { Project } from '@shared/model/catalog'
import type { Range } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { projectOfRange } from '@shared/notes/scope/range-project'
import { comingRange, newestRange } from '@shared/notes/scope/ranges'
import { type ReactElement } from 'react'
import { ProjectPicker } from '../../../parts/versions/ProjectPicker'
import { VersionPicker } from '../../../parts/versions/VersionPicker'

const TYPES: Readonly<Record<Range['type'], string>> = {
  release: 'Release',
  upgrade: 'Upgrade',
  filter: 'Filter',
}

/** A draft's project, or any, so that a draft whose project is gone can be pointed at another. */
export function projectOf(review: Review, range: Range): Project {
  const first = review.catalog.projects[0]!
  try {
    return range.type === 'filter' ? first : projectOfRange(review, range).project
  } catch {
    return first
  }
}

interface RangeFieldsProps {
  readonly review: Review
  readonly range: Range
  readonly onChange: (range: Range) => void
}

/** What one range of a draft is of: its type, its project and its versions. */
export function RangeFields({ review, range, onChange }: RangeFieldsProps): ReactElement {
  const { projects } = review.catalog
  const project = projectOf(review, range)
  return (
    <>
      <select
        aria-label="Draft of"
        value={range.type}
        onChange={(event) => onChange(newestRange(event.target.value as Range['type'], project))}
      >
        {Object.entries(TYPES).map(([type, label]) => (
          <option key={type} value={type}>
            {label}
          </option>
        ))}
      </select>
      {range.type !== 'filter' && projects.length > 1 && (
        <ProjectPicker
          projects={projects}
          value={project}
          onChange={(next) => onChange(newestRange(range.type, next))}
        />
      )}
      {range.type === 'release' && (
        <VersionPicker
          label="Version"
          allowNew
          project={project}
          value={range.version}
          onChange={(version) =>
            onChange({
              ...comingRange(project, version),
              ...(range.query !== undefined && { query: range.query }),
            })
          }
        />
      )}
      {range.type === 'upgrade' && (
        <>
          <VersionPicker
            label="From"
            project={project}
            value={range.from}
            onChange={(from) => onChange({ ...range, from })}
          />
          to
          <VersionPicker
            label="To"
            project={project}
            value={range.to}
            onChange={(to) => onChange({ ...range, to })}
          />
        </>
      )}
    </>
  )
}
