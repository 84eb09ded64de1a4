import { count } from '@shared/base/count'
import type { Upgrade } from '@shared/compare/upgrade'
import { describeSearch, describeUses } from '@shared/compare/uses'
import { RefreshCw, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { useCompare } from './compare-store'
import type { NamesModel } from './use-names'

/** More would not be read. */
const MOST_LISTED = 50

/** What was found in the user's folder, and what the search cannot show. */
export function UsesBar({
  upgrade,
  names,
  search,
  failure,
}: NamesModel & { readonly upgrade: Upgrade }): ReactElement | null {
  const folder = useCompare((state) => state.usesFolder)
  if (!folder) return null
  const summary = failure ?? (names && search ? describeSearch(upgrade, names, search) : 'Searching…')
  return (
    <section className={`uses-bar banner row ${failure ? 'bad' : 'accent'}`} aria-label="What you use">
      <div className="grow small" tabIndex={0}>
        <p role="status">
          <b>{folder.name}:</b> {summary}
        </p>
        {search && search.elsewhere.size > 0 && (
          <details>
            <summary>Where other commands are given them</summary>
            {[...search.elsewhere].map(([name, uses]) => (
              <p key={name} className="touch">
                <code>{name}</code> {describeUses(uses, MOST_LISTED)}
              </p>
            ))}
          </details>
        )}
        {search && search.unread.length > 0 && (
          <details>
            <summary>{count(search.unread.length, 'file')} could not be searched</summary>
            {search.unread.slice(0, MOST_LISTED).map(({ file, reason }) => (
              <p key={file}>
                {file}: {reason}.
              </p>
            ))}
          </details>
        )}
      </div>
      <Button
        variant="quiet"
        icon={RefreshCw}
        label="Search again"
        onClick={() => useCompare.setState({ usesFolder: { ...folder } })}
      />
      <Button
        variant="quiet"
        icon={X}
        label="Stop using this folder"
        onClick={() => useCompare.setState({ usesFolder: null })}
      />
    </section>
  )
}
