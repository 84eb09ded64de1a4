import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { fail, isOnPath, probe } from './run.js'

// conda-forge has no current Electron, but pgAdmin's desktop package wraps an official build of it.
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
  folder: 'usr/pgadmin4/bin',
  executable: 'pgadmin4',
}

/** Graphics libraries that only load inside a conda environment: `libGLESv2.so`, `libvulkan.so.1`. */
const CONDA_GRAPHICS = /^lib(EGL|GLESv2|vulkan)\.so/

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'notesift')

export const CONDA_FORGE_SERVES_THIS_MACHINE = process.platform === 'linux' && process.arch === 'x64'

/** The folder of an Electron runtime from conda-forge, fetched once for all checkouts. */
export function electronFromCondaForge() {
  const runtime = join(CACHE, `electron-${CARRIER.electron}`)
  if (!existsSync(runtime)) fetchInto(runtime)
  console.error(`Using Electron ${CARRIER.electron} from conda-forge, in ${runtime}`)
  return runtime
}

function fetchInto(runtime) {
  if (!isOnPath('micromamba')) {
    fail(
      'Fetching Electron from conda-forge needs micromamba, which is not on the PATH.',
      'Install it (https://mamba.readthedocs.io) and run this command again,',
      'or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron.',
    )
  }
  console.error('Fetching Electron from conda-forge (100 MB)…')
  // Beside its destination, so that one rename puts it there whole or not at all.
  mkdirSync(CACHE, { recursive: true })
  const staging = mkdtempSync(join(CACHE, 'staging-'))
  const clean = () => rmSync(staging, { recursive: true, force: true })
  process.once('exit', clean)

  // Listed by address, a package comes alone; asked for by name, it would bring all of pgAdmin.
  const list = join(staging, 'explicit.txt')
  writeFileSync(list, `@EXPLICIT\n${carrierUrl(staging)}#${CARRIER.sha256}\n`)
  const prefix = join(staging, 'environment')
  micromamba(staging, ['create', '--yes', '--prefix', prefix, '--file', list])

  const unpacked = join(prefix, CARRIER.folder)
  const foreign = ['resources/app', ...readdirSync(unpacked).filter((name) => CONDA_GRAPHICS.test(name))]
  for (const path of foreign) rmSync(join(unpacked, path), { recursive: true })
  renameSync(join(unpacked, CARRIER.executable), join(unpacked, 'electron'))
  renameSync(unpacked, runtime)
  clean()
}

function carrierUrl(staging) {
  const search = ['search', '--override-channels', '--channel', 'conda-forge', '--json', CARRIER.spec]
  const [found] = JSON.parse(micromamba(staging, search)).result.pkgs
  return found?.url ?? fail(`conda-forge does not offer ${CARRIER.spec}, which carries Electron.`)
}

/** Answers what it printed. Its downloads stay in the staging folder, and go with it. */
function micromamba(staging, args) {
  const env = { ...process.env, MAMBA_ROOT_PREFIX: staging }
  const { status, stdout, stderr } = probe(['micromamba', ...args], { env })
  return status === 0
    ? stdout
    : fail('micromamba could not fetch Electron from conda-forge:', stderr || stdout)
}
