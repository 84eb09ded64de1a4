export const TOWNCRIER = 'towncrier'

export interface TowncrierType {
  /** The `bugfix` of `123.bugfix.rst`. */
  readonly key: string
  readonly name: string
  /** False if the changelog lists only the issues of this type. */
  readonly showsContent: boolean
}

export interface TowncrierSection {
  /** Empty for the notes that stand directly below the release's heading. */
  readonly name: string
  /** Where its fragments lie, from a target's folder. */
  readonly folder: string
}

export interface TowncrierSettings {
  readonly markup: 'markdown' | 'rst'
  /** The project's name, for the heading. */
  readonly name: string
  readonly types: readonly TowncrierType[]
  readonly sections: readonly TowncrierSection[]
  /** Empty for the template's own heading, and false for none. */
  readonly titleFormat: string | false
  readonly issueFormat: string | null
  readonly startString: string
  readonly underlines: readonly string[]
  readonly wrap: boolean
  readonly allBullets: boolean
  readonly orphanPrefix: string
  /** The project's own Jinja template, if it has one. It is never run. */
  readonly template: string | null
}

export interface TowncrierDetails {
  readonly section: string
  readonly type: string
  /** Empty for an orphan. */
  readonly issue: string
}
