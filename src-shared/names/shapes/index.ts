import { api } from './api'
import { field } from './field'
import { flag } from './flag'
import { gate } from './gate'
import { metric } from './metric'
import { option } from './option'
import type { Shape } from './shape'
import { symbol } from './symbol'
import { variable } from './variable'

/** The first that fits gives a name its type. */
export const SHAPES: readonly Shape[] = [flag, api, gate, metric, variable, field, option, symbol]
