// A process that does nothing but run changelog-parser on the files that it is given.
import parseChangelog from 'changelog-parser'
import { readFileSync } from 'node:fs'

// Handed a path instead, it reads line by line, which is slower.
for (const path of process.argv.slice(2)) void parseChangelog({ text: readFileSync(path, 'utf8') })
