import { parse, YAMLError } from 'yaml'
import type { ZodType } from 'zod'
import { InputError, messageOf } from '../../base/errors'

/** The settings, with their defaults. Throws an `InputError` that names the first one that is wrong. */
export function checked<T>(schema: ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]!
  throw new InputError(`${path.length > 0 ? `Its "${path.join('.')}"` : 'It'} cannot be used. ${message}.`)
}

export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new InputError(`It is not valid JSON: ${messageOf(error)}.`)
  }
}

/** A key with no value counts as absent. */
export function fromYaml(text: string): unknown {
  try {
    return parse(text, (_, value) => value ?? undefined, { merge: true, logLevel: 'error' }) ?? {}
  } catch (error) {
    const cause = error instanceof YAMLError ? error.message.split(':\n')[0] : messageOf(error)
    throw new InputError(`It is not valid YAML: ${cause}.`)
  }
}

/** Names the file in what goes wrong with it, for a file that the tool's own settings only lead to. */
export function within<T>(path: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error
  }
}
