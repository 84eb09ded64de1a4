import { isAbsolute, relative, sep } from 'node:path'

/** The path of `target` within `folder`, with `/`, or null where it lies outside. Links are not resolved. */
export function pathInside(folder: string, target: string): string | null {
  const path = relative(folder, target)
  const parts = path.split(sep)
  return parts[0] === '..' || isAbsolute(path) ? null : parts.join('/')
}
