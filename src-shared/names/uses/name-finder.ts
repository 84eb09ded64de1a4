import { addTo } from '../../base/collections'
import type { Name } from '../name/name'
import { isPassedToAnother } from './command-line'
import { type Spelling, spellingsOf } from './spellings'

/** A spelling, filed under its longest word, which starts `offset` characters into it. */
interface Sought extends Spelling {
  readonly name: string
  readonly offset: number
  readonly commands: Name['commands']
}

const WORDS = /\w+/g
/** By character code, whether `\w` matches. */
const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))))
const LINE_FEED = 10
const CARRIAGE_RETURN = 13

/** What makes a match part of a longer name: the `no-` of `no-cache`, or the `storage.` before `example.io/v1`. */
const JOINED_BEFORE = /\w$|\w-$|--$/
const IN_LONGER_GROUP = /\w\.$/
/** `example.io/v1` or `example.io`, as against the `pool.size` that `self.pool.size` does use. */
const IS_GROUPED = /\/|\.(?:io|dev)$/
/** The same after it: the `-dir` of `--cache-dir`, or the `.size` of `--cache.size`. */
const JOINED_AFTER = /^-?\w/
const IN_LONGER_FLAG = /^\.\w/
/** `: `, `":` or ` = `. */
const AFTER_KEY = /^["']? ?[:=]/
/** The key is given as a value, as in `- name: feature-gates`. */
const AS_NAME = /\bname: ["']?$/
/** `.`, `::` or `->`. */
const BEFORE_MEMBER = /(?:\.|::|->)$/
/** `featureGates:`, `--enable-features`, `features.`. */
const LEADS_TO_GATES = /gate|feature/i
/** The ` feature` of "needs the FastDrain feature gate", which speaks of a gate and does not set it. */
const IN_PROSE = /^ [a-z]/
/** How far above a gate the key of its list may stand. */
const GATES_REACH = 400
/** No other rule above looks further from a match. */
const CONTEXT = 8
/** Reading a command is slow, and no script has more. A flag after these is taken to be in use. */
const MOST_COMMANDS_READ = 1000

/**
 * Makes a function that reports each line of a text on which one of these names stands whole. It reads the text once,
 * however many names there are: each word is hashed as it goes by, and only a known hash leads to a comparison.
 */
export function nameFinder(
  names: readonly Name[],
): (text: string, onUse: (name: string, line: number, isElsewhere: boolean) => void) => void {
  const byHash = new Map<number, Sought[]>()
  for (const { name, type, commands } of names) {
    for (const spelling of spellingsOf({ name, type })) {
      const [longest] = [...spelling.text.matchAll(WORDS)].sort((a, b) => b[0].length - a[0].length)
      if (!longest) continue
      const hash = [...longest[0]].reduce((sum, letter) => extend(sum, letter.charCodeAt(0)), 0)
      addTo(byHash, hash, { ...spelling, name, commands, offset: longest.index })
    }
  }
  return (text, onUse) => {
    const lastLines = new Map<string, number>()
    let line = 1
    let commandsRead = 0
    for (let at = 0; at < text.length; at++) {
      const start = at
      let hash = 0
      for (; at < text.length && isWordCode(text.charCodeAt(at)); at++)
        hash = extend(hash, text.charCodeAt(at))
      const candidates = at > start ? byHash.get(hash) : undefined
      if (candidates) {
        for (const sought of candidates) {
          const place = start - sought.offset
          if (lastLines.get(sought.name) === line || !standsAt(text, place, sought)) continue
          const isElsewhere =
            sought.commands !== undefined &&
            commandsRead++ < MOST_COMMANDS_READ &&
            isPassedToAnother(text, place, sought.commands)
          // A later command on the line may still use it.
          if (!isElsewhere) lastLines.set(sought.name, line)
          onUse(sought.name, line, isElsewhere)
        }
      }
      if (at < text.length && endsLine(text, at)) line++
    }
  }
}

function isWordCode(code: number): boolean {
  return code < IS_WORD.length && IS_WORD[code] === 1
}

function extend(hash: number, code: number): number {
  return (Math.imul(hash, 31) + code) & 0x3fffffff
}

function endsLine(text: string, at: number): boolean {
  const code = text.charCodeAt(at)
  return code === LINE_FEED || (code === CARRIAGE_RETURN && text.charCodeAt(at + 1) !== LINE_FEED)
}

function standsAt(text: string, start: number, sought: Sought): boolean {
  if (start < 0 || !text.startsWith(sought.text, start)) return false
  const end = start + sought.text.length
  const [before, after] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)]
  if (JOINED_BEFORE.test(before) || JOINED_AFTER.test(after)) return false
  const isKey = AFTER_KEY.test(after) || AS_NAME.test(before)
  if (sought.as === 'key') return isKey
  if (sought.as === 'gate') return isKey || isAmongGates(text, start, after)
  if (sought.as === 'member') return BEFORE_MEMBER.test(before)
  if (sought.text.startsWith('-')) return !before.endsWith('-') && !IN_LONGER_FLAG.test(after)
  return !(IS_GROUPED.test(sought.text) && IN_LONGER_GROUP.test(before))
}

function isAmongGates(text: string, start: number, after: string): boolean {
  return !IN_PROSE.test(after) && LEADS_TO_GATES.test(text.slice(Math.max(0, start - GATES_REACH), start))
}
