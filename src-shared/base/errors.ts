/** A problem with what the user gave, worded for them: it names the cause and what to do. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
