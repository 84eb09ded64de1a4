import { getOrCreate } from '../../base/collections'
import { headingText } from '../../markup/plain-text'
import type { Kind } from '../../model/kind'
import { sectionRequiresAction } from './action-required'
import { kindOfSection } from './kinds'

/** The headings above a note, and what they say about it. */
export interface Section {
  readonly parent: Section | null
  readonly level: number
  readonly name: string
  /** Outermost first. */
  readonly path: readonly string[]
  readonly kind: Kind | null
  readonly group: string | null
  readonly actionRequired: boolean
  /** The sections opened in this one so far. A file repeats a few headings thousands of times. */
  readonly opened: Map<string, Section>
  /** The file's headings so far, by their Markdown, wherever they stood. */
  readonly titles: Map<string, Title>
}

/** What a heading says by itself. */
interface Title {
  readonly name: string
  readonly kind: Kind | null
  readonly sig: string | undefined
  readonly isComponent: boolean
  readonly actionRequired: boolean
}

/** What stands above every heading of one file. */
export function rootSection(): Section {
  return {
    parent: null,
    level: 0,
    name: '',
    path: [],
    kind: null,
    group: null,
    actionRequired: false,
    opened: new Map(),
    titles: new Map(),
  }
}

/** `:bug: `, or the colon after a label. */
const DECORATION = /^:[\w+-]+: ?|[:：]$/g
/** `SIG Node`, `SIG-Node`. */
const SIG = /^SIG[ -](.{2,40})$/i
/** One or two words that name a part of the product: `Scheduling`, `kube-proxy`, `API server`. */
const COMPONENT = /^[a-z][\w./-]*(?: [\w./-]+)?$/i
/** `@acme/build`, `packages/test`, `relay-docs`: a package, whose name says nothing of its notes' kind. */
const PACKAGE =
  /^(?:@[\w.-]+\/[\w.-]+|(?!ci\b|unit|e2e)[a-z\d]+(?:[-_/][a-z\d]+)*[-_/](?:build|test|testing|docs|style|styles))$/
/** Words of headings that only organise notes. */
export const ORGANISING =
  /\b(?:change\w*|notes?|notices?|others?|misc\w*|general|highlights?|themes?|overview|summary|details?|commits?|issues?|important|required|uncategorized|design|upgrad\w+|migration|release\w*|introduction|alpha|beta|stable|v?\d[\d.]*)\b/i
/** Kinds that hold for everything below their heading: "Storage tests" under "Known issues" is no maintenance. */
const BINDING_KINDS: ReadonlySet<Kind | null> = new Set(['known-issue', 'security'])
/** No heading needs more to show its kind, and it bounds the patterns' work. */
const MAX_NAME_LENGTH = 300

/** The section that stays open at a heading of this level, which closes those of its level or deeper. */
export function sectionAbove(current: Section, level: number): Section {
  let section = current
  while (section.parent && section.level >= level) section = section.parent
  return section
}

/** The section that a heading opens. */
export function openSection(current: Section, level: number, markdown: string, scope = false): Section {
  const parent = sectionAbove(current, level)
  return getOrCreate(parent.opened, `${level} ${scope} ${markdown}`, () =>
    readSection(parent, level, markdown, scope),
  )
}

function readSection(parent: Section, level: number, markdown: string, scope: boolean): Section {
  const title = getOrCreate(parent.titles, markdown, () => readTitle(markdown))
  const { name, kind } = title
  // "**build:**" under "Bug fixes" is a component.
  const isScope = scope && (kind === null || (parent.kind !== null && /^[a-z]/.test(name)))
  return {
    parent,
    level,
    name,
    path: [...parent.path, name],
    kind: isScope || BINDING_KINDS.has(parent.kind) ? parent.kind : (kind ?? parent.kind),
    group: title.sig ?? parent.group ?? (isScope || title.isComponent ? name : null),
    actionRequired: parent.actionRequired || title.actionRequired,
    opened: new Map(),
    titles: parent.titles,
  }
}

function readTitle(markdown: string): Title {
  const name = headingText(markdown).slice(0, MAX_NAME_LENGTH).replace(DECORATION, '')
  const isPackage = PACKAGE.test(name)
  const kind = isPackage ? null : kindOfSection(name)
  return {
    name,
    kind,
    sig: SIG.exec(name)?.[1],
    isComponent: isPackage || (kind === null && COMPONENT.test(name) && !ORGANISING.test(name)),
    actionRequired: sectionRequiresAction(name),
  }
}
