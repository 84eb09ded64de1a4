import { inlineText } from '../../markup/plain-text'
import { compareVersions } from '../../model/version'

/** The two tags of `/compare/v1.1.0...v1.2.0`, with two dots or three. */
const COMPARE_LINK = /\/compare\/([^\s()]{1,100}?)\.{2,3}([^\s.][^\s()]{0,100})/
/** `Changelog since v1.1.0`. */
const SINCE = /^\W*(?:change ?log|changes) (?:since|from) (?:version )?(\S+?)\W?$/i
/** The version that ends a tag: `v1.1.0`, `relay@1.1.0`, `relay-v1.1.0`. */
const TAG_VERSION = /(?:^|[-@/_]|%40|%2F)v?(\d+(?:\.\d+)+[\w.+~-]*)$/i

const MAY_NAME_FOLLOWED = /compare|since|from/i

/** The version that a heading or line says its release follows. */
export function findFollowed(markdown: string): string | null {
  if (!MAY_NAME_FOLLOWED.test(markdown)) return null
  const tag = COMPARE_LINK.exec(markdown)?.[1]
  return tag ? versionOfTag(tag) : findSince(markdown)
}

/** Whether a heading's link compares up to a version before its own, as one does that was copied from the release below. */
export function linksToEarlier(markdown: string, version: string | null): boolean {
  const end = versionOfTag(COMPARE_LINK.exec(markdown)?.[2])
  return end !== null && end !== version && compareVersions(end, version) < 0
}

/** The version of "Changes since 1.1.0". */
export function findSince(markdown: string): string | null {
  return versionOfTag(SINCE.exec(inlineText(markdown))?.[1])
}

function versionOfTag(tag: string | undefined): string | null {
  return TAG_VERSION.exec(tag?.slice(0, 100) ?? '')?.[1] ?? null
}
