import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { formatNumber } from '@shared/base/count'
import { InputError } from '@shared/base/errors'
import type { TextFile } from '@shared/base/text-file'
import { LIMITS } from '@shared/model/limits'
import { cannotOpen } from '../disk/problems'
import { readText } from './read-text'

/** `pr-1234-map.yaml`. */
const YAML_NAME = /\.ya?ml$/i

export async function readYamlFiles(folder: string): Promise<TextFile[]> {
  return (await listYamlFiles(folder)).map((name) => ({ name, text: readText(join(folder, name)) }))
}

export async function listYamlFiles(folder: string): Promise<string[]> {
  const children = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw cannotOpen(folder, error)
  })
  const names = children
    .filter((child) => child.isFile() && YAML_NAME.test(child.name))
    .map(({ name }) => name)
  if (names.length > LIMITS.files) {
    throw new InputError(`${folder} holds more than the limit of ${formatNumber(LIMITS.files)} files.`)
  }
  return names.sort()
}
