// `npm test` runs both suites. `npm test -- e2e compare` runs one, and passes it the rest.
import { build } from './setup/build.js'
import { ensureDesktop } from './setup/desktop.js'
import { ensurePackages } from './setup/packages.js'
import { fail, run, tool } from './setup/run.js'

function unit(args = []) {
  ensurePackages()
  run([...tool('vitest'), 'run', ...args])
}

function endToEnd(args = []) {
  ensureDesktop()
  build()
  run([...tool('@playwright/test', 'playwright'), 'test', ...args])
}

const [suite, ...args] = process.argv.slice(2)
if (suite === 'unit') unit(args)
else if (suite === 'e2e') endToEnd(args)
else if (suite)
  fail(`There is no suite named ${suite}. Use: npm test [-- unit|e2e [arguments for its runner]]`)
else {
  unit()
  endToEnd()
}
