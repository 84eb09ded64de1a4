import { build } from './setup/build.js'
import { ensureDesktop } from './setup/desktop.js'
import { withDisplay } from './setup/linux.js'
import { run, tool } from './setup/run.js'

const electron = ensureDesktop()
build()
run([...tool('vite'), 'build', '--config=tests/bench/vite.config.ts', '--logLevel=warn'])
run(withDisplay([process.execPath, 'out/bench/main.cjs', ...process.argv.slice(2)]), {
  env: { ...process.env, ELECTRON_EXEC_PATH: electron },
})
