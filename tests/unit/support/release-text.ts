/** A changelog of one release. */
export const release = (version: string, ...notes: string[]) =>
  `## ${version}\n\n${notes.map((note) => `- ${note}\n`).join('')}\n`
