/** `https://example.com/pull/1`. */
const WEB_ADDRESS = /^https?:\/\//i

export function isWebAddress(url: string): boolean {
  return WEB_ADDRESS.test(url)
}
