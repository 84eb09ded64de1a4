import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { bin } from '../../../package.json'
import { type Bench, ROOT } from '../bench'
import { ratioAtMost } from '../findings'
import { timeNode, timeScan } from '../processes'
import { interleave, timed } from '../statistics'

/** The default branch, and three that are cut from it a quarter apart. With their picks they have 2,000 commits. */
const [TRUNK_COMMITS, CUTS, PICKS_PER_BRANCH] = [1400, [0, 350, 700], 200]
const [FILES, LINES_PER_FILE] = [200, 120]

/** The history as `git fast-import` reads it. A third of the picks have a trailer, and the rest only their patch. */
function history() {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const file = (path: string, text: string) => `M 100644 inline ${path}\n${data(text)}`
  const subject = (fix: number) => `Fix the handling of case ${fix} in part ${fix % FILES}`
  const sourceOf = (part: number, fixes: number[]) => {
    const lines = Array.from({ length: LINES_PER_FILE }, (_, line) => `export const value${line} = ${part}`)
    for (const fix of fixes) if (fix % FILES === part) lines[Math.floor(fix / FILES) * 10] += ` + ${fix}`
    return file(`src/part-${part}.js`, `${lines.join('\n')}\n`)
  }
  const commit = (branch: string, time: number, message: string, rest: string, mark = '') =>
    `commit refs/heads/${branch}\n${mark}committer dev-one <dev-one@example.com> ${1_700_000_000 + time * 3600} +0000\n${data(message)}${rest}`
  const fixes = Array.from({ length: TRUNK_COMMITS }, (_, index) => index + 1)
  const picksOf = (cut: number) =>
    fixes.filter((fix) => fix > cut && fix % 3 === 0).slice(0, PICKS_PER_BRANCH)
  const section = (version: string, some: number[]) =>
    `## ${version}\n\n${some.map((fix) => `- ${subject(fix)} (#${fix})\n`).join('')}\n`
  const changelog = CUTS.map(
    (cut, minor) =>
      section(`1.${minor}.1`, picksOf(cut)) + section(`1.${minor}.0`, fixes.slice(CUTS[minor - 1] ?? 0, cut)),
  )
  const start = Array.from({ length: FILES }, (_, part) => sourceOf(part, [])).join('')
  const trunk = [
    commit('main', 0, 'Start', start + file('CHANGELOG.md', changelog.toReversed().join('')), 'mark :1\n'),
    ...fixes.map((fix) =>
      commit(
        'main',
        fix,
        `${subject(fix)} (#${fix})`,
        sourceOf(fix % FILES, fixes.slice(0, fix)),
        `mark :${fix + 1}\n`,
      ),
    ),
  ]
  const branches = (hashes: string[]) =>
    CUTS.flatMap((cut, minor) => [
      `reset refs/heads/release-1.${minor}\nfrom ${hashes[cut]}\n\nreset refs/tags/v1.${minor}.0\nfrom ${hashes[cut]}\n\n`,
      ...picksOf(cut).map((fix, at, picks) => {
        const trailer = at % 3 === 0 ? `\n\n(cherry picked from commit ${hashes[fix]})` : ''
        const source = sourceOf(fix % FILES, [...fixes.slice(0, cut), ...picks.slice(0, at + 1)])
        return commit(`release-1.${minor}`, fix + 1, subject(fix) + trailer, source)
      }),
      `reset refs/tags/v1.${minor}.1\nfrom refs/heads/release-1.${minor}\n\n`,
    ])
  return { trunk, branches }
}

export async function* backports({ scratch, options }: Bench) {
  const folder = scratch.folder({})
  const git = (args: string[], input = '') =>
    execFileSync('git', ['-C', folder, ...args], { input, maxBuffer: 2 ** 30 })
  const { trunk, branches } = history()
  git(['init', '--quiet', '--initial-branch=main'])
  git(['fast-import', '--quiet'], trunk.join(''))
  git(
    ['fast-import', '--quiet'],
    branches(String(git(['rev-list', '--reverse', 'main'])).split('\n')).join(''),
  )
  git(['reset', '--quiet', '--hard'])

  const timePatchIds = () =>
    timed(() => execFileSync('sh', ['-c', 'git log -p --branches ^v1.0.0 | git patch-id'], { cwd: folder }))
  const [ours, theirs] = await interleave(
    options.runs,
    () => timeNode(join(ROOT, bin.notesift), 'backports', folder, '--branches', '1.0,1.1,1.2', '--json'),
    async () => (await timeScan(folder)) + (await timePatchIds()),
  )
  yield ratioAtMost(
    'notesift backports on 2,000 commits, against scan and git log -p | git patch-id',
    ours,
    theirs,
    2,
  )
}
