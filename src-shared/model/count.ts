const THOUSANDS = /\B(?=(\d{3})+$)/g

/** `21,792`. Formatted by hand, since loading `Intl` costs more than a scan of a small folder. */
export function formatNumber(value: number): string {
  return String(value).replace(THOUSANDS, ',')
}

/** `1 change`, `1,200 changes`, `2 entries`. */
export function count(total: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(total)} ${total === 1 ? singular : plural}`
}
