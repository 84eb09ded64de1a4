import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { bin } from '../../../package.json'
import { release } from '../../unit/support/release-text'
import { type Bench, ROOT } from '../bench'
import { ratioAtMost } from '../findings'
import { interleave } from '../statistics'

const SAME = 'Fixed a crash in the parser when the input is empty.'
/** Words that no other number gives, with no digit in them. */
const wordsFor = (number: number) =>
  [7919, 104_729, 1_299_709]
    .map((step) => String(step * (number + 1)).replace(/\d/g, (digit) => `${'bdfgklmnpr'[digit]}a`))
    .join(' ')
const noteFor = (number: number) => `Fixed the ${wordsFor(number)}. (#${number + 1})`
const dayFor = (number: number) =>
  new Date(Date.UTC(2020, 0, number)).toISOString().slice(0, 10).replaceAll('-', '')
const upTo = (size: number) => Array.from({ length: size }, (_, index) => size - index)

/** Each shape's smaller size, and its changelog at any size. All lie between 1.0.0 and 2.0.0. */
const SHAPES: Record<string, [number, (numbers: number[]) => string[]]> = {
  'canary releases': [400, (numbers) => numbers.map((n) => release(`2.0.0-canary.${n}`, noteFor(n)))],
  nightlies: [
    150,
    (numbers) =>
      numbers.map((n) =>
        release(
          `2.0.0-nightly.${dayFor(n)}`,
          ...upTo(5).map((k) => noteFor(5 * n + k)),
          SAME,
          `Bump lodash from 1.0.${n} to 1.0.${n + 1}`,
        ),
      ),
  ],
  'identical notes': [1200, (numbers) => [release('1.1.0', ...numbers.map(() => SAME))]],
  'releases with a candidate each': [
    200,
    (numbers) => numbers.map((n) => release(`1.${n}.0`, noteFor(n)) + release(`1.${n}.0-rc.1`, noteFor(n))),
  ],
}

const CALLS = [
  ['check'],
  ['scan'],
  ['export', '--from', '1.0.0', '--to', '2.0.0'],
  ['compare', '1.0.0', '2.0.0'],
]

/** The last line of the shell's `times`, which has its children's user time first: `0m1.25s 0m0.04s`. */
const USER_TIME = /(\d+)m([\d.]+)s \S+\s*$/

/** Milliseconds of user CPU time, which other work on the machine disturbs less than the clock. */
function userTime(folder: string, [command, ...rest]: string[]) {
  const call = [process.execPath, join(ROOT, bin.notesift), command, folder, ...rest]
  const { status, stdout, stderr } = spawnSync('sh', [
    '-c',
    '"$@" > /dev/null; code=$?; times; exit $code',
    'sh',
    ...call,
  ])
  if (status !== 0 && status !== 1) throw new Error(`${command} failed: ${stderr}`)
  const [, minutes, seconds] = USER_TIME.exec(String(stdout))
  return (Number(minutes) * 60 + Number(seconds)) * 1000
}

/** Every command on changelogs that grow in one direction only, which no multiple of a real folder does. */
export async function* growth(bench: Bench) {
  for (const [shape, [size, releasesFor]] of Object.entries(SHAPES)) {
    const folders = [size, 10 * size].map((each) => {
      const releases = [
        release('2.0.0', 'Added a tray.'),
        ...releasesFor(upTo(each)),
        release('1.0.0', 'Added a cup.'),
      ]
      return bench.write([{ path: 'CHANGELOG.md', text: releases.join('') }])
    })
    for (const call of CALLS) {
      const [smaller, larger] = await interleave(
        bench.options.runs,
        ...folders.map((folder) => async () => userTime(folder, call)),
      )
      yield ratioAtMost(`CPU time of notesift ${call[0]}, ten times ${size} ${shape}`, larger, smaller, 12)
    }
  }
}
