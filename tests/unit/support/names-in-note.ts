import { describeEffect } from '@shared/names/name/name'
import { readNames } from '@shared/names/reading/read-names'

export const sureNames = (markdown, heading?) =>
  readNames(markdown, { section: heading ? [heading] : [], kind: 'other' }).filter((read) => read.sure)
export const effects = (markdown, heading?) =>
  sureNames(markdown, heading)
    .map((read) => `${read.name}: ${describeEffect(read)}`)
    .join(' | ')
