import { execFileSync } from 'node:child_process'
import type { Bench } from '../bench'
import { ratioAtMost } from '../findings'
import { timeScan } from '../processes'
import { interleave, timed } from '../statistics'

const PACKAGES = 250
const FOLDERS_PER_PACKAGE = 20
const FILES_PER_FOLDER = 10
const IGNORED = [
  'node_modules/',
  'dist/',
  'coverage/',
  '*.log',
  '*.tmp',
  '.cache',
  '/out',
  '**/generated/*.js',
]

/** 50,000 files of code in 5,000 folders, and some that git ignores. */
function codeFiles() {
  const files = { '.gitignore': IGNORED.join('\n'), 'package.json': '{}', 'dist/index.js': '' }
  for (let index = 0; index < PACKAGES * FOLDERS_PER_PACKAGE * FILES_PER_FOLDER; index++) {
    const folder = Math.floor(index / FILES_PER_FOLDER)
    files[`packages/part-${folder % PACKAGES}/src/area-${folder}/module-${index}.ts`] = ''
  }
  return files
}

export async function* root({ scratch, sources, options }: Bench) {
  const changelogs = Object.fromEntries(sources.map(({ path, text }) => [`CHANGELOG/${path}`, text]))
  const alone = scratch.folder(changelogs)
  const repository = scratch.folder({ ...codeFiles(), ...changelogs })
  const git = (...args: string[]) => execFileSync('git', args, { cwd: repository, maxBuffer: Infinity })
  git('init', '--quiet')
  git('add', '--all')

  const [ours, theirs] = await interleave(
    options.runs,
    () => timeScan(repository),
    async () => (await timeScan(alone)) + (await timed(() => git('ls-files'))),
  )
  yield ratioAtMost(
    'notesift scan of a root of 50,000 files, against its changelogs alone plus git ls-files',
    ours,
    theirs,
    2,
  )
}
