import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { bin } from '../../../package.json'
import { type Bench, ROOT } from '../bench'
import { ratioAtMost } from '../findings'
import { timeScan } from '../processes'
import { interleave, timed } from '../statistics'

const [EARLIER_COMMITS, RANGE_COMMITS] = [2000, 5000]

/**
 * The history as `git fast-import` reads it, with the given notes as its subjects. Of every ten commits, three are a
 * merged pull request and the rest are squashes. Three pieces are cited, one has a fragment, and one only its words.
 */
function history(texts: string[]) {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const file = (path: string, text: string) => `M 100644 inline ${path}\n${data(text)}`
  const commit = (at: number, message: string, parents: number[], files: string) =>
    `commit refs/heads/main\nmark :${at}\ncommitter dev-one <dev-one@example.com> ${1_700_000_000 + at * 3600} +0000\n` +
    `${data(message)}${parents.map((mark, side) => `${side ? 'merge' : 'from'} :${mark}\n`).join('')}${files}`
  const notes: [string[], string[]] = [[], []]
  const commits = Array.from({ length: EARLIER_COMMITS + RANGE_COMMITS - 1 }, (_, index) => {
    const [at, turn, text] = [index + 1, index % 10, texts[index % texts.length]]
    const subject = text.slice(0, 70).trim()
    const test = file(`tests/area-${at % 21}/part-${at % 31}.js`, `${at}\n`)
    const source = file(`src/area-${at % 21}/part-${at % 31}.js`, `${at}\n`) + test
    const before = at > 1 ? [at - 1] : []
    if ([2, 3, 4, 5, 6].includes(turn))
      notes[Number(at > EARLIER_COMMITS)].push(`- ${text}${turn < 5 ? ` (#${at})` : ''}\n`)
    if (turn < 2) return commit(at, subject, before, source)
    if (turn === 2)
      return commit(
        at,
        `Merge pull request #${at} from dev-one/topic\n\n${subject}`,
        [Math.max(1, at - 3), at - 1],
        '',
      )
    const files =
      turn === 5 ? source + file(`changelog.d/note-${at}.md`, `${text}\n`) : turn === 9 ? test : source
    return commit(at, `${subject} (#${at})\n\n${text}`, before, files)
  })
  const last = commits.length
  const changelog = `## 1.1.0\n\n${notes[1].join('')}\n## 1.0.0\n\n${notes[0].join('')}`
  const release = commit(
    last + 1,
    'Release 1.1.0',
    [last],
    `${file('CHANGELOG.md', changelog)}D changelog.d\n`,
  )
  return `${commits.join('')}${release}reset refs/tags/v1.0.0\nfrom :${EARLIER_COMMITS}\n\n`
}

export async function* coverage({ scratch, catalog, options }: Bench) {
  const folder = scratch.folder({})
  const git = (args: string[], input = '') =>
    execFileSync('git', ['-C', folder, ...args], { input, maxBuffer: 2 ** 30 })
  const texts = new Set(catalog.entries.filter(({ prose }) => !prose).map(({ text }) => text))
  git(['init', '--quiet', '--initial-branch=main'])
  git(['fast-import', '--quiet'], history([...texts]))
  git(['reset', '--quiet', '--hard'])

  const check = () => {
    const call = [join(ROOT, bin.notesift), 'coverage', folder, '--release', '1.1.0']
    // Some of the work has no note, so a run that went through exits with 1.
    const { status, stderr } = spawnSync(process.execPath, call, { stdio: ['ignore', 'ignore', 'pipe'] })
    if (status !== 1) throw new Error(`coverage failed: ${stderr}`)
  }
  const [ours, theirs] = await interleave(
    options.runs,
    () => timed(check),
    async () => (await timeScan(folder)) + (await timed(() => git(['log', '--name-only', 'v1.0.0..HEAD']))),
  )
  yield ratioAtMost(
    'notesift coverage on 5,000 commits, against scan and git log --name-only',
    ours,
    theirs,
    2,
  )
}
