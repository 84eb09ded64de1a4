/** Files that tools leave in a copy of another project: `.gitrepo`, `README.chromium`, `Cargo.toml.orig`. */
const MARKS = new Set(
  '.gitrepo .cargo-checksum.json .cargo_vcs_info.json Cargo.toml.orig README.chromium README.vendor'.split(
    ' ',
  ),
)
/** `zlib-1.3.1`: a release of something, as its archive unpacks. */
const UNPACKED = /^[a-z][\w+-]*-\d+\.\d[\w.]*$/i
/** `contrib`, `lib`, `src`: where a project without a package manager keeps the libraries that it ships. */
const HOLDS_LIBRARIES = /^(?:contrib|ext|libs?|native|src|include)$/i
/** `LICENSE.txt`, `COPYING`. */
const LICENCE = /^(?:licen[cs]e|copying)\b/i

/**
 * Whether a folder inside a project is a copy of another project, although its name does not say so.
 * A project's own packages have licences too, but also a manifest.
 */
export function isVendored(
  parentName: string,
  name: string,
  children: readonly string[],
  isPackage: () => boolean,
): boolean {
  if (children.some((child) => MARKS.has(child))) return true
  // A Python project keeps its own package here, and its manifest one level further up.
  if (parentName === 'src' && children.includes('__init__.py')) return false
  if (!UNPACKED.test(name) && !HOLDS_LIBRARIES.test(parentName)) return false
  return children.some((child) => LICENCE.test(child)) && !isPackage()
}
