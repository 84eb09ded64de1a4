// Arguments go to electron-builder: `npm run package -- --dir` makes the app without an installer.
import { build } from './setup/build.js'
import { ensureElectron, substituteRuntime } from './setup/electron.js'
import { run, tool } from './setup/run.js'

build()
ensureElectron()

const runtime = substituteRuntime()
const settings = runtime
  ? [`--config.electronDist=${runtime.folder}`, `--config.electronVersion=${runtime.version}`]
  : []
// Installers are made by tools from the same host as Electron's download, which a substitute implies is out of reach.
const typed = process.argv.slice(2)
const targets = runtime && typed.length === 0 ? ['--dir'] : typed
if (targets !== typed)
  console.error('Packaging the app as a folder. To make installers too, name them: -- --linux deb')

run([...tool('electron-builder'), '--publish=never', ...settings, ...targets])
