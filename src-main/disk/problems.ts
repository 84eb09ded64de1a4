import { InputError, messageOf } from '@shared/base/errors'

const CAUSES = new Map([
  ['ENOENT', 'it does not exist'],
  ['ENOTDIR', 'it is not a folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['ELOOP', 'it is a link that leads back to itself'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EFBIG', 'the file would be larger than the system allows'],
  ['EROFS', 'the disk is read-only'],
])

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** Why the file system refused, as a clause: "permission is denied". */
export function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error) ?? '') ?? messageOf(error)
}

export function cannotOpen(path: string, error: unknown): InputError {
  const advice =
    codeOf(error) === 'ENOENT'
      ? 'Check the path, or whether it was moved or its drive disconnected.'
      : 'Check the path and its permissions.'
  return new InputError(`Cannot open ${path}: ${causeOf(error)}. ${advice}`)
}
