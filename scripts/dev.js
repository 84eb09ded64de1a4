import { appArguments, ensureDesktop, requireDisplay } from './setup/desktop.js'
import { run, tool } from './setup/run.js'

requireDisplay()
process.env.ELECTRON_EXEC_PATH = ensureDesktop()
run([...tool('electron-vite'), 'dev', '--watch', '--', ...appArguments()])
