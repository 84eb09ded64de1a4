import { parseAllDocuments } from 'yaml'
import * as z from 'zod'
import { InputError, messageOf } from '../../base/errors'
import type { TextFile } from '../../base/text-file'
import type { KrelMap } from './map'

/** Go reads a field with no value as one that is not there. */
const optional = <T extends z.ZodType>(type: T): z.ZodType<z.output<T> | undefined> =>
  type.nullish().transform((value) => value ?? undefined)

const releasenote = z.looseObject({
  text: optional(z.string()),
  kinds: optional(z.array(z.string())),
  sigs: optional(z.array(z.string())),
  action_required: optional(z.boolean()),
  do_not_publish: optional(z.boolean()),
})

const mapSchema = z
  .looseObject({
    pr: z.int().positive(),
    releasenote: optional(releasenote),
    'release-note': optional(releasenote),
  })
  // krel's own manual spells it `release-note`, so people write that, and krel ignores them.
  .transform(({ 'release-note': misspelt, ...map }) => ({
    ...map,
    releasenote: map.releasenote ?? misspelt ?? {},
  }))

/** A file may hold several maps. Throws an `InputError` that names the file and the place. */
export function readMaps({ name, text }: TextFile): KrelMap[] {
  // krel's YAML library follows version 1.1, where `yes` is true.
  return parseAllDocuments(text, { version: '1.1' }).flatMap((yaml) => {
    let value: unknown
    try {
      if (yaml.errors[0]) throw yaml.errors[0]
      value = yaml.toJS()
    } catch (error) {
      throw new InputError(`${name} is not valid YAML: ${messageOf(error).split(':\n', 1)[0]}.`)
    }
    if (value === null) return []
    const { data, error } = mapSchema.safeParse(value)
    if (data) return data
    const [issue] = error.issues
    throw new InputError(
      `${name} is not a krel map: ${[issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')}.`,
    )
  })
}
