export const CHANGIE = 'changie'

export interface ChangieKind {
  /** What a fragment calls it. */
  readonly key: string
  readonly label: string
  /** Its own formats, where they differ from the other kinds'. */
  readonly format: string
  readonly changeFormat: string
  /** The level that it asks for, which may be a template. Empty if it has none. */
  readonly auto: string
}

/** Its formats are Go templates, which are filled in where they only name values, and never run. */
export interface ChangieSettings {
  readonly markup: 'markdown' | 'rst'
  readonly kinds: readonly ChangieKind[]
  readonly components: readonly string[]
  readonly versionFormat: string
  readonly componentFormat: string
  readonly kindFormat: string
  readonly changeFormat: string
  readonly headerFormat: string
  readonly footerFormat: string
  readonly versionFileFormat: string
  /** The text at the top of the changelog. */
  readonly title: string
  /** The files that give the next release its opening and closing words, where they exist. */
  readonly versionHeader: ChangieText | null
  readonly versionFooter: ChangieText | null
  /** How many blank lines go where, by changie's names: `afterKind`. */
  readonly newlines: Readonly<Record<string, number>>
  /** Each target's latest version as its file spells it, such as `v1.2.0`, in the order of the targets. */
  readonly latest: readonly string[]
}

export interface ChangieText {
  readonly path: string
  readonly text: string
}

export interface ChangieDetails {
  readonly project: string
  readonly component: string
  readonly kind: string
  /** As written: `2026-03-01T09:30:00+01:00`. */
  readonly time: string
  readonly custom: Readonly<Record<string, string>>
}
