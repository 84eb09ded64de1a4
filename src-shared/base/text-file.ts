/** A file that is being imported or exported. Its name has no folders in it. */
export interface TextFile {
  readonly name: string
  readonly text: string
}
