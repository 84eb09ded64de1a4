import { InputError } from '../base/errors'

/** Raise it with any change that an older release could misread, and keep reading every older format. */
export const TRIAGE_FORMAT = 2

/** Closes a triage file, so that one cut short between two records shows. */
export const END_LINE = '{"notesift":"end"}'

/** Thrown for triage that a later release wrote, which must be left as it is. */
export class NewerFormatError extends InputError {}
