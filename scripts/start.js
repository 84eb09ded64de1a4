import { build } from './setup/build.js'
import { appArguments, ensureDesktop, requireDisplay } from './setup/desktop.js'
import { ROOT, run } from './setup/run.js'

requireDisplay()
const electron = ensureDesktop()
build()
run([electron, ROOT, ...appArguments()])
