import type { DraftFields } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import { deleteDraft, type Draft, draftsOf, editDraft, freeName } from '@shared/notes/document/drafts'
import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { bridge } from '../../../base/bridge/bridge'
import { Button } from '../../../base/controls/Button'
import { Segmented } from '../../../base/controls/Segmented'
import { TextArea, TextInput } from '../../../parts/editing/fields'
import { offerUndo } from '../../../state/triage/offer-undo'
import { commit } from '../../../state/triage/triage-actions'
import { changeDraft } from '../draft/note-actions'
import { showDraft } from '../draft/notes-store'
import { ScopeEditor } from './ScopeEditor'

const GROUPINGS: Record<DraftFields['groupBy'], string> = {
  auto: 'Automatic',
  kind: 'Kind',
  group: 'Group',
  package: 'Package',
  release: 'Release',
}
const SHIPPED: Record<DraftFields['shipped'], string> = { mark: 'Mark', hide: 'Hide', show: 'Show unmarked' }
const PRERELEASES = { auto: 'Automatic', true: 'Include', false: 'Hide' }
const SWITCHES = [
  ['fold', 'Fold bumps, reverts and placeholders'],
  ['credits', 'Credit the authors'],
  ['links', 'Link to pull requests and commits'],
  ['dependencies', 'List the dependencies'],
  ['contributors', 'List the contributors'],
] as const

export function DraftSettings({
  review,
  draft,
}: {
  readonly review: Review
  readonly draft: Draft
}): ReactElement {
  const { id } = draft
  const nameFrom = (typed: string): string =>
    typed === '' || typed === draft.name ? draft.name : freeName(review.triage, typed)
  const remove = (): void => {
    commit(`Delete the draft “${draft.name}”`, deleteDraft(review.triage, id))
    showDraft(null)
    offerUndo(`Deleted “${draft.name}”`)
  }
  return (
    <div className="notes-panel draft-settings">
      {draft.format === 'template' && <TemplateEditor draft={draft} />}
      <label>
        <span className="section-title">Name</span>
        <TextArea
          value={draft.name}
          step="Rename a draft"
          editsFor={(name) => editDraft(id, { name: nameFrom(name.trim()) })}
        />
      </label>
      {review.catalog.projects.length > 0 && (
        <div>
          <span className="section-title">Scope</span>
          <ScopeEditor
            review={review}
            draft={id}
            scope={draft.scope}
            onChange={(scope) => changeDraft(id, 'scope', { scope })}
          />
        </div>
      )}
      <div>
        <span className="section-title">Group by</span>
        <Segmented
          label="Group by"
          value={draft.groupBy}
          options={GROUPINGS}
          onChange={(groupBy) => changeDraft(id, 'grouping', { groupBy })}
        />
      </div>
      <div>
        <span className="section-title">Already shipped in an earlier patch</span>
        <Segmented
          label="Already shipped"
          value={draft.shipped}
          options={SHIPPED}
          onChange={(shipped) => changeDraft(id, 'shipped changes', { shipped })}
        />
      </div>
      <div>
        <span className="section-title">Pre-release notes that the stable section lacks</span>
        <Segmented
          label="Pre-release notes"
          value={`${draft.prereleases}` as const}
          options={PRERELEASES}
          onChange={(choice) =>
            changeDraft(id, 'pre-release notes', {
              prereleases: choice === 'auto' ? choice : choice === 'true',
            })
          }
        />
      </div>
      <div>
        <span className="section-title">Contents</span>
        {SWITCHES.map(([field, label]) => (
          <label key={field} className="row">
            <input
              type="checkbox"
              checked={draft[field]}
              onChange={(event) => changeDraft(id, 'contents', { [field]: event.target.checked })}
            />
            {label}
          </label>
        ))}
      </div>
      <label>
        <span className="section-title">Release date, if not the file’s</span>
        <TextInput
          type="date"
          value={draft.date}
          step="Change a draft’s date"
          editsFor={(date) => editDraft(id, { date })}
        />
      </label>
      <label>
        <span className="section-title">Link base: the address of the opened folder, for relative links</span>
        <TextArea
          placeholder="https://github.com/acme/relay/blob/main/"
          value={draft.linkBase}
          step="Change a draft’s link base"
          editsFor={(linkBase) => editDraft(id, { linkBase })}
        />
      </label>
      <div>
        <Button icon={Trash2} disabled={!draftsOf(review.triage).includes(draft)} onClick={remove}>
          Delete this draft
        </Button>
      </div>
    </div>
  )
}

function TemplateEditor({ draft: { id, template } }: { readonly draft: Draft }): ReactElement {
  const load = async (): Promise<void> => {
    const file = await bridge.request('import:file', 'template')
    if (file) changeDraft(id, 'template', { template: file.text })
  }
  return (
    <div>
      <span className="section-title">Liquid template: it sees what the JSON format shows</span>
      <TextArea
        className="template-source"
        aria-label="Template"
        multiline
        value={template}
        step="Change a draft’s template"
        editsFor={(source) => editDraft(id, { template: source })}
      />
      <Button onClick={() => void load()}>Load from a file…</Button>
    </div>
  )
}
