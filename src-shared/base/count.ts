/** `21,792`, whatever the machine's locale, so that output is the same everywhere. */
export function formatNumber(value: number): string {
  // A key redraws hundreds of counts, and most have no thousands to set off.
  return Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : value.toLocaleString('en-US')
}

/** `1 change`, `1,200 changes`, `2 entries`. */
export function count(total: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(total)} ${total === 1 ? singular : plural}`
}
