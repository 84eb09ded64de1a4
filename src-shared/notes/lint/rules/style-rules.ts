import { bareFlag, bareName } from './bare-names'
import { capital } from './capital'
import { punctuation } from './punctuation'
import type { StyleRule } from './style-rule'
import { tense } from './tense'

/** Of two fixes to the same words, the earlier rule's stands: a command takes in its flags. */
export const STYLE_RULES: readonly StyleRule[] = [bareName, bareFlag, tense, capital, punctuation]
