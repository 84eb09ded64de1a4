import { leadOf } from '../blocks/block'
import type { Convention } from './convention'

/** `example.com/queue: v1.0.0 → v1.1.0` or `example.com/queue: v1.0.0`, with or without a link on the versions. */
const DEPENDENCY = /^([\w@./~-]+):\s+\[?([\^~]?[\w.+-]+)(?:\s+(→|->)\s+([\^~]?[\w.+-]+))?(?:\]\(\S*\))?$/
/** The marks of code and of bold text, and the backslash of an escape. */
const STYLING = /[`*\\]/g
/** `v1.0.0` or a commit, but not the word in `example.com/queue: removed`. */
const NAMES_VERSION = /\d|^[a-f]{7,}$/
/** One word with a colon opens the bullet. */
const MAY_LIST_DEPENDENCY = /^[^\s:]+:/
const DEPENDENCIES = /dependenc/i
const ADDED = /^added$/i
const REMOVED = /^removed$/i

/** The lists of added, changed and removed modules that Go projects generate. */
export const dependencyList: Convention = (block, walker) => {
  if (block.type !== 'item' || !MAY_LIST_DEPENDENCY.test(leadOf(block))) return 0
  const match = DEPENDENCY.exec(leadOf(block).replace(STYLING, ''))
  if (!match || block.children.some((child, index) => index > 0 && child.type !== 'markup')) return 0
  const [, name = '', version = '', arrow, to] = match
  const { section } = walker
  const { line } = block
  const isListed = name.includes('/') || section.path.some((heading) => DEPENDENCIES.test(heading))
  if (!to && !NAMES_VERSION.test(version)) return 0
  if (to && (isListed || (arrow === '→' && /\d/.test(version))))
    walker.addDependency({ name, from: version, to, line }, block)
  else if (isListed && ADDED.test(section.name))
    walker.addDependency({ name, from: null, to: version, line }, block)
  else if (isListed && REMOVED.test(section.name))
    walker.addDependency({ name, from: version, to: null, line }, block)
  else return 0
  return 1
}
