import { fillGoTemplate, type Values, valuesOfChange } from '../../../fragments/changie/template'
import type { ChangieDetails, ChangieKind, ChangieSettings } from '../../../fragments/changie/types'
import { hanging } from '../../../fragments/reading/bullet'
import type { ProjectTarget } from '../../../model/catalog'
import { refLabel } from '../../../model/credits'
import { parseVersion } from '../../../model/version'
import type { Publication } from '../plan/plan'
import { inMarkup, type NoteForTool } from './items'

/** A note, with the kind and the fields that changie would file it by. */
export interface Change extends NoteForTool<ChangieDetails> {
  readonly kind: ChangieKind | undefined
  readonly details: ChangieDetails
}

/** The `* ` that a change's format starts with. */
const BULLET = /^\s*[-*+] /

/** The version is spelled with a `v` if the one before it was. */
export function valuesOfRelease(
  { setup, target }: ProjectTarget<ChangieSettings>,
  { version, date }: Publication,
): Values {
  const previous = setup.settings.latest[setup.targets.indexOf(target)] ?? ''
  const [major = 0, minor = 0, patch = 0] = parseVersion(version)?.numbers ?? []
  const [core = '', metadata = ''] = version.split('+')
  return new Map(
    Object.entries({
      Version: previous.startsWith('v') ? `v${version}` : version,
      VersionNoPrefix: version,
      PreviousVersion: previous,
      Major: String(major),
      Minor: String(minor),
      Patch: String(patch),
      Prerelease: core.split('-').slice(1).join('-'),
      Metadata: metadata,
      Time: date,
    }),
  )
}

/** The file of a version, as `changie batch` writes it. Null if a format that it cannot do without is not plain. */
export function byFormats(
  { document }: Publication,
  changes: readonly Change[],
  values: Values,
  settings: ChangieSettings,
  warnings: string[],
): string | null {
  const gap = (name: string): string => '\n'.repeat(settings.newlines[name] ?? 0)
  const spaced = (text: string | null, name: string, after = `after${name}`): string | null =>
    text && `\n${gap(`before${name}`)}${text}${gap(after)}`
  const extra = (template: string | undefined, name: string, after?: string): string => {
    const text = fillGoTemplate(template ?? '', values)
    if (text === null)
      warnings.push(
        `changie's ${name.replace('Template', 'Format')} does more than name values, and is left out.`,
      )
    return spaced(text, name, after) ?? ''
  }

  const title = fillGoTemplate(settings.versionFormat, values)
  const body = changes.flatMap((change, index) => {
    const { kind, details } = change
    const last = changes[index - 1]?.details
    const opensComponent = settings.componentFormat !== '' && details.component !== (last?.component ?? '')
    const opensKind = settings.kindFormat !== '' && (opensComponent || details.kind !== last?.kind)
    const names = new Map(Object.entries({ Component: details.component, Kind: kind?.label ?? details.kind }))
    return [
      opensComponent ? spaced(fillGoTemplate(settings.componentFormat, names), 'Component') : '',
      opensKind ? spaced(fillGoTemplate(kind?.format || settings.kindFormat, names), 'Kind') : '',
      spaced(lineOf(change, settings), 'Change'),
    ]
  })
  if (!title || body.includes(null)) return null
  const introduction = inMarkup(document.draft.introduction, settings.markup)
  return [
    `${gap('beforeVersion')}${title}${gap('afterVersion')}`,
    extra(settings.versionHeader?.text, 'HeaderFile'),
    extra(settings.headerFormat, 'HeaderTemplate'),
    introduction && `\n\n${introduction}\n`,
    ...body,
    extra(settings.footerFormat, 'FooterTemplate', 'afterFooter'),
    extra(settings.versionFooter?.text, 'FooterFile'),
    gap('endOfVersion'),
    gap('afterReleaseNotes'),
  ].join('')
}

/** A note from elsewhere may lack the fields that the format names, and is then a plain bullet. */
function lineOf({ text, refs, kind, details, sources }: Change, settings: ChangieSettings): string | null {
  const format = kind?.changeFormat || settings.changeFormat
  const line = fillGoTemplate(format, valuesOfChange(text, details, settings))
  if (line !== null || sources.length > 0) return line
  const credit = refs.length > 0 ? ` (${refs.map(refLabel).join(', ')})` : ''
  return `${BULLET.exec(format)?.[0] ?? '* '}${hanging(text)}${credit}`
}
