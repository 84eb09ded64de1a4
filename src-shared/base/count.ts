/** The place after the `21` of `21792`. */
const BEFORE_THOUSANDS = /\B(?=(?:\d{3})+$)/g

/** `21,792`, whatever the machine's locale, so that output is the same everywhere. */
export function formatNumber(value: number): string {
  // Nearly every number is a count, which need not wait for a locale's data to load.
  return Number.isSafeInteger(value)
    ? String(value).replace(BEFORE_THOUSANDS, ',')
    : value.toLocaleString('en-US')
}

/** `1 change`, `1,200 changes`, `2 entries`. */
export function count(total: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(total)} ${total === 1 ? singular : plural}`
}
