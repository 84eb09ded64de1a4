import type { Reader } from '../block'
import { readMarkdown } from './markdown'

export function chooseReader(_path: string, _text: string): Reader | null {
  return readMarkdown
}
