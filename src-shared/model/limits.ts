/** Input past one of these is refused by name, and the rest loads. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  fragmentBytes: 1024 * 1024,
  files: 20_000,
  entries: 1_000_000,
  nesting: 100,
} as const
