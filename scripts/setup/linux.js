import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fail, IS_ROOT, isOnPath, probe, run } from './run.js'

// In the notation of `apt-get satisfy`, since Debian 13 and Ubuntu 24.04 added `t64` to some names.
const LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1']

const SET_USER_ID = 0o4000

// As large as the largest window that a test asks for, with room for its frame.
export const SCREEN = '1600x1000x24'

export const NEEDS_DISPLAY =
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

/** The command as it is where there is a display, and under Xvfb where there is none. */
export const withDisplay = (command) =>
  NEEDS_DISPLAY ? ['xvfb-run', '--auto-servernum', `--server-args=-screen 0 ${SCREEN}`, ...command] : command

/** Installs what Linux lacks to run this Electron, as root. Anyone else is told the command. */
export function ensureSystem(electron) {
  if (process.platform !== 'linux') return
  const needs = [...missingPackages(electron), ...missingSandbox(electron)]
  if (needs.length === 0) return

  const lacks = `This system lacks ${needs.map(({ name }) => name).join(', ')}.`
  const packages = needs.flatMap((need) => need.packages ?? [])
  if (packages.length > 0 && !isOnPath('apt-get')) {
    fail(lacks, "Install them with your distribution's package manager, and run this command again.")
  }
  const install = [
    ['apt-get', 'update'],
    ['apt-get', 'satisfy', '--yes', '--no-install-recommends', packages.join(', ')],
  ]
  const commands = [...(packages.length > 0 ? install : []), ...needs.flatMap((need) => need.commands ?? [])]
  if (!IS_ROOT) {
    const line = commands.map((command) => ['sudo', ...command.map(quote)].join(' ')).join(' && ')
    fail(`${lacks} Run this, then try again:`, '', `  ${line}`)
  }
  console.error(`${lacks} Installing…`)
  for (const command of commands) run(command, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}

function* missingPackages(electron) {
  if (probe(['ldd', electron]).stdout?.includes('not found')) {
    yield { name: "Chromium's libraries (GTK 3, ALSA, NSS, GBM)", packages: LIBRARIES }
  }
  if (!probe(['fc-list', '--format=.']).stdout) {
    yield { name: 'fonts', packages: ['fontconfig', 'fonts-noto-core'] }
  }
  if (NEEDS_DISPLAY && !['xvfb-run', 'xauth'].every(isOnPath)) {
    yield { name: 'Xvfb', packages: ['xvfb', 'xauth'] }
  }
}

/** Where users may not make namespaces, as on Ubuntu 24.04, Chromium's sandbox needs a helper owned by root. */
function* missingSandbox(electron) {
  if (IS_ROOT || !probe(['unshare', '--map-root-user', 'true']).status) return
  const helper = join(dirname(electron), 'chrome-sandbox')
  const { uid, mode } = statSync(helper)
  if (uid === 0 && mode & SET_USER_ID) return
  const commands = [
    ['chown', 'root', helper],
    ['chmod', '4755', helper],
  ]
  yield { name: "the rights for Chromium's sandbox", commands }
}

/** A word that a shell takes as it stands: `--yes`, `/opt/app`. */
const PLAIN_WORD = /^[\w./=-]+$/

const quote = (word) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)
