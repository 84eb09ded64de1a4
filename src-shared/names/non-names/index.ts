import { file } from './file'
import { keyword } from './keyword'
import type { NonName } from './non-name'
import { placeholder } from './placeholder'
import { plainWord } from './plain-word'
import { value } from './value'
import { version } from './version'

/** A candidate that any of these tells is left out. */
export const NON_NAMES: readonly NonName[] = [keyword, version, file, value, placeholder, plainWord]
