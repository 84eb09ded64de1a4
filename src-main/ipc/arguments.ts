import { NAME_TYPE_LABELS, type NameType } from '@shared/names/name/name'
import type { Channels } from './channels'

type Guard<T> = (value: unknown) => value is T
type Guards<Args extends readonly unknown[]> = { readonly [I in keyof Args]: Guard<Args[I]> }

// A schema library would have to load before the first call is answered, and so before the first rows.
const text = (value: unknown): value is string => typeof value === 'string'
const flag = (value: unknown): value is boolean => typeof value === 'boolean'
const lineNumber = (value: unknown): value is number => Number.isSafeInteger(value)
const purpose = (value: unknown): value is 'triage' | 'template' => value === 'triage' || value === 'template'
/** A commit in full: `3422c67a…`. Git could take any other text for an option. */
const HASH = /^[\da-f]{40,64}$/
const hash = (value: unknown): value is string => text(value) && HASH.test(value)
const nameType = (value: unknown): value is NameType => text(value) && Object.hasOwn(NAME_TYPE_LABELS, value)

function optional<T>(guard: Guard<T>): Guard<T | undefined> {
  return (value): value is T | undefined => value === undefined || guard(value)
}

function listOf<T>(guard: Guard<T>): Guard<T[]> {
  // `every` passes over the holes of a sparse array, and `findIndex` does not.
  return (value): value is T[] => Array.isArray(value) && value.findIndex((item) => !guard(item)) === -1
}

function shape<T>(guards: { [K in keyof T]: Guard<T[K]> }): Guard<T> {
  return (value): value is T =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries<Guard<unknown>>(guards).every(([key, guard]) => guard(Reflect.get(value, key)))
}

const textFile = shape({ name: text, text })
const textOrNull = (value: unknown): value is string | null => value === null || text(value)
const fileEdit = shape({ path: text, before: textOrNull, after: textOrNull })
const pathSetting = shape({
  path: text,
  included: optional(flag),
  project: optional(text),
  citedVersions: optional(listOf(text)),
})

/** The compiler holds this table to the channels' types, so a channel cannot be added without its check. */
const ARGUMENTS: { readonly [C in keyof Channels]: Guards<Parameters<Channels[C]>> } = {
  'app:info': [],
  'folder:subscribe': [],
  'folder:choose': [],
  'folder:recent': [],
  'folder:open-recent': [text],
  'folder:open-dropped': [text],
  'folder:open-sample': [],
  'folder:close': [],
  'folder:configure': [listOf(pathSetting)],
  'folder:shown': [],
  'folder:missing': [],
  'file:choose': [],
  'file:lines': [text, lineNumber, lineNumber],
  'file:reveal': [text],
  'changelog:read': [text],
  'changelog:write': [listOf(fileEdit)],
  'changelog:take-back': [],
  'link:open': [text],
  'clipboard:write': [text],
  'export:file': [textFile],
  'export:folder': [listOf(textFile)],
  'template:run': [text, text],
  'coverage:follow': [text, text, shape({ since: optional(text), until: optional(text) })],
  'coverage:stop': [text],
  'import:file': [purpose],
  'import:maps': [],
  'backports:refs': [],
  'backports:history': [
    shape({ trunk: hash, tips: listOf(hash), tagged: listOf(hash), files: listOf(text) }),
  ],
  'backports:stop': [],
  'uses:choose': [],
  'uses:search': [listOf(shape({ name: text, type: nameType, commands: optional(listOf(text)) }))],
  'database:delete': [],
  'backup:write': [text, text],
  'backup:list': [text],
  'backup:read': [text, text],
}

export function fitsChannel<C extends keyof Channels>(
  channel: C,
  args: unknown[],
): args is Parameters<Channels[C]> {
  const guards: readonly Guard<unknown>[] = ARGUMENTS[channel]
  return args.length === guards.length && guards.every((guard, index) => guard(args[index]))
}
