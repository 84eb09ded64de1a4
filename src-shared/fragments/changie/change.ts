import { InputError } from '../../base/errors'
import type { ParsedEntry, Ref } from '../../model/file'
import type { Span } from '../../parse/blocks/block'
import { findMarks } from '../../parse/notes/marks'
import { parseYaml, type YamlValue } from '../../parse/readers/yaml-tree'
import { entryOf } from '../reading/entry'
import { AUTHOR_FIELD, fillGoTemplate, REF_FIELD, valuesOfChange } from './template'
import type { ChangieDetails, ChangieSettings } from './types'

export interface ChangieFragment extends Span {
  readonly body: string
  readonly details: ChangieDetails
}

/** `12` and `13` in `#12, #13`, but nothing in `RELAY-12`. */
const NUMBER = /(?<![\w-])\d{1,9}(?![\w-])/g

/** The `* ` that a format starts with. */
const BULLET = /^\s*[-*+] /

/** Throws an `InputError` for a file that changie would not take. */
export function readChange(text: string, { kinds }: ChangieSettings): ChangieFragment {
  const [document] = parseYaml(text)
  if (document?.type !== 'map') throw new InputError('It must have fields such as "kind:" and "body:".')
  const fieldAt = (key: string): (typeof document.fields)[number] | undefined =>
    document.fields.find((field) => field.key === key)
  const textAt = (key: string): string => textOf(key, fieldAt(key)?.value)
  const [kind, body, custom] = [textAt('kind'), fieldAt('body'), fieldAt('custom')?.value]
  if (kinds.length > 0 && !kinds.some(({ key }) => key === kind))
    throw new InputError(
      `Its kind is "${kind}", and must be one of ${kinds.map(({ key }) => key).join(', ')}.`,
    )
  const customFields = custom?.type === 'map' ? custom.fields : []
  return {
    body: textAt('body').trim(),
    details: {
      project: textAt('project'),
      component: textAt('component'),
      kind,
      time: textAt('time'),
      custom: Object.fromEntries(customFields.map(({ key, value }) => [key, textOf(key, value)])),
    },
    line: body?.line ?? 1,
    endLine: body?.value.endLine ?? 1,
  }
}

/** Null for a change with no words. A kind that has no body takes them from its format. */
export function entryOfChange(
  { body, details, line, endLine }: ChangieFragment,
  settings: ChangieSettings,
): ParsedEntry | null {
  const kind = settings.kinds.find(({ key }) => key === details.kind)
  const frame =
    fillGoTemplate(kind?.changeFormat || settings.changeFormat, valuesOfChange('', details, settings)) ?? ''
  const words = body || (kind?.changeFormat ? frame.replace(BULLET, '').trim() : '')
  if (words === '') return null
  const valuesOf = (field: RegExp): string[] =>
    Object.entries(details.custom).flatMap(([key, value]) => (field.test(key) ? value : []))
  const marks = findMarks(frame)
  const refOf = (id: string): Ref => {
    const mark = marks.find((each) => each.id === id)
    return {
      type: mark && mark.type !== 'author' ? mark.type : 'number',
      id,
      url: mark?.url ?? null,
      credited: true,
    }
  }
  return entryOf({
    body: words,
    markup: settings.markup,
    heading: kind?.label ?? details.kind,
    type: details.kind,
    component: details.component,
    refs: valuesOf(REF_FIELD)
      .flatMap((value) => value.match(NUMBER) ?? [])
      .map(refOf),
    authors: valuesOf(AUTHOR_FIELD)
      .flatMap((value) => value.replaceAll('@', '').split(', '))
      .filter(Boolean),
    line,
    endLine,
  })
}

function textOf(key: string, value: YamlValue | undefined): string {
  if (value && value.type !== 'text') throw new InputError(`Its "${key}" at line ${value.line} must be text.`)
  return value?.text ?? ''
}
