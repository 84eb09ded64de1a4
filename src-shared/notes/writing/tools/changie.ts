import { distinct } from '../../../base/collections'
import { InputError } from '../../../base/errors'
import { AUTHOR_FIELD, fillGoTemplate, REF_FIELD } from '../../../fragments/changie/template'
import {
  CHANGIE,
  type ChangieDetails,
  type ChangieKind,
  type ChangieSettings,
} from '../../../fragments/changie/types'
import { hanging } from '../../../fragments/reading/bullet'
import { pathIn } from '../../../fragments/reading/repository'
import type { ProjectTarget } from '../../../model/catalog'
import type { DraftNote } from '../../document/document'
import type { Publication } from '../plan/plan'
import { byFormats, type Change, valuesOfRelease } from './changie-formats'
import { byPlacement, categoryOf, chosenComponent, itemsOf } from './items'
import type { ToolWriter } from './tool'

/** The `Issue` of `{{.Custom.Issue}}`. */
const CUSTOM_FIELD = /(?<=\.Custom\.)\w+/g
/** A name with no folder in it, such as `v1.2.0.md`. */
const FILE_NAME = /^[^/\\]+$/

export const changie: ToolWriter<ChangieSettings> = {
  name: CHANGIE,
  markup: ({ setup }) => setup.settings.markup,
  title: ({ setup }) => setup.settings.title.trimEnd() || undefined,

  async write(use, publication, path) {
    const { settings } = use.setup
    const values = valuesOfRelease(use, publication)
    const changes = changesOf(use, publication)
    const warnings: string[] = []
    const section = byFormats(publication, changes, values, settings, warnings) ?? undefined
    const notes = changes.map((change) => ({
      note: change.note,
      text: change.text,
      titles: namesOf(change, settings),
    }))
    if (section === undefined)
      warnings.push(
        `Notesift runs none of changie's templates, and its formats do more than name values. The section follows the earlier releases in ${path}.`,
      )

    // `changie merge` makes the changelog anew from the files of the versions, so the release needs its own.
    const name = fillGoTemplate(settings.versionFileFormat, values)
    if (name === null || !FILE_NAME.test(name))
      throw new InputError(
        "Nothing was written: changie's versionFileFormat does not give a plain file name.",
      )
    const file = pathIn(use.target.versionsFolder ?? '', name)
    const isNew = file !== path && (await publication.read(file)) === null
    return { section, notes, copyTo: isNew ? file : undefined, warnings }
  },

  /** The words that opened and closed the release go with its changes. */
  async retire({ setup: { settings } }, deletions, read) {
    const paths = [settings.versionHeader, settings.versionFooter].flatMap((text) => text?.path ?? [])
    const edits = await Promise.all(
      paths.map(async (path) => ({ path, before: await read(path), after: null })),
    )
    return { edits: [...deletions, ...edits], warnings: [] }
  },

  reword: (text, lines) => (lines[0]?.startsWith('body:') ? bodyField(text) : null),

  create({ setup: { settings, fragmentFolders }, target }, note, { text, name, date }) {
    const kind = kindOf(note, settings)
    const fields = {
      project: target.name,
      component: chosenComponent(note, settings.components),
      kind: kind?.key,
    }
    const lines = Object.entries(fields).flatMap(([key, value]) =>
      value ? `${key}: ${JSON.stringify(value)}` : [],
    )
    const path = pathIn(fragmentFolders[0]!, `${name}.yaml`)
    const custom = Object.entries(customOf(note, kind, settings))
    const given = custom.flatMap(([key, value]) => (value ? `  ${key}: ${JSON.stringify(value)}` : []))
    const lacking = custom.flatMap(([key, value]) => (value ? [] : key))
    return {
      path,
      text: [
        ...lines,
        ...bodyField(text),
        `time: ${date}T00:00:00Z`,
        ...(given.length > 0 ? ['custom:', ...given] : []),
        '',
      ].join('\n'),
      warning: lacking.length > 0 ? `${path} still needs its custom ${lacking.join(', ')}.` : undefined,
    }
  },
}

/** The custom fields that the format of a kind names, with what a note from elsewhere can put in them. */
function customOf(
  { refs, authors }: DraftNote,
  kind: ChangieKind | undefined,
  { changeFormat }: ChangieSettings,
): Record<string, string | undefined> {
  const number = refs.find(({ type }) => type !== 'commit' && type !== 'advisory')?.id
  const fields = distinct((kind?.changeFormat || changeFormat).match(CUSTOM_FIELD) ?? [])
  const valueOf = (field: string): string | undefined =>
    REF_FIELD.test(field) ? number : AUTHOR_FIELD.test(field) ? authors[0]?.name : undefined
  return Object.fromEntries(fields.map((field) => [field, valueOf(field)]))
}

function bodyField(text: string): string[] {
  return text.includes('\n') ? `body: |-\n  ${hanging(text)}`.split('\n') : [`body: ${JSON.stringify(text)}`]
}

function kindOf(note: DraftNote, { kinds }: ChangieSettings, key?: string): ChangieKind | undefined {
  const categories = kinds.map((kind) => ({ key: kind.key, name: kind.label, kind }))
  return categoryOf(
    note,
    categories,
    categories.find((category) => category.key === key),
  )?.kind
}

function namesOf({ details, kind }: Change, { componentFormat, kindFormat }: ChangieSettings): string[] {
  return [componentFormat && details.component, kindFormat && (kind?.label ?? details.kind)].filter(Boolean)
}

/** By component, then by kind, as far as these have headings, and then oldest first. */
function changesOf(
  { setup: { settings }, target }: ProjectTarget<ChangieSettings>,
  publication: Publication,
): Change[] {
  const { components, kinds, componentFormat, kindFormat } = settings
  const changes = itemsOf<ChangieDetails>(publication, settings.markup).map((item): Change => {
    const [source] = item.sources
    const kind = kindOf(item.note, settings, source?.kind)
    const custom = Object.entries(customOf(item.note, kind, settings))
    const details = source ?? {
      project: target.name ?? '',
      component: components.find((name) => item.note.groups.includes(name)) ?? '',
      kind: '',
      time: publication.date,
      custom: Object.fromEntries(custom.flatMap(([field, value]) => (value ? [[field, value]] : []))),
    }
    const component = chosenComponent(item.note, components) ?? details.component
    return { ...item, kind, details: { ...details, component, kind: kind?.key ?? details.kind } }
  })
  const componentRank = ({ details }: Change): number =>
    componentFormat ? components.indexOf(details.component) : 0
  const kindRank = ({ kind }: Change): number => (kindFormat && kind ? kinds.indexOf(kind) : 0)
  const timeOf = ({ details }: Change): number => Date.parse(details.time) || 0
  return changes.sort(
    (a, b) =>
      componentRank(a) - componentRank(b) ||
      kindRank(a) - kindRank(b) ||
      byPlacement(a, b) ||
      timeOf(a) - timeOf(b),
  )
}
