/** `21,792`, whatever the machine's locale, so that output is the same everywhere. */
export function formatNumber(value: number): string {
  return value.toLocaleString('en-US')
}

/** `1 change`, `1,200 changes`, `2 entries`. */
export function count(total: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(total)} ${total === 1 ? singular : plural}`
}
