import { count, formatNumber } from '@shared/base/count'
import { InputError, messageOf } from '@shared/base/errors'
import { Command, InvalidArgumentError, Option } from 'commander'
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { resolve } from 'node:path'
import { Bench, type Options } from './bench'
import { MEASURES } from './measures'

function wholeNumber(text: string) {
  if (Number.isInteger(Number(text)) && Number(text) > 0) return Number(text)
  throw new InvalidArgumentError('Give a whole number above 0.')
}

function describe({ catalog, sources, options }: Bench) {
  const megabytes = sources.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`
  return [
    `${count(sources.length, 'file')}, ${megabytes.toFixed(1)} MB, ${formatNumber(catalog.entries.length)} entries`,
    `${machine}, load ${loadavg()[0].toFixed(1)}; Node ${process.versions.node}; ${count(options.runs, 'run')}`,
  ].join('\n')
}

async function measureAll(folder: string, options: Options & { only?: string[] }) {
  const bench = new Bench(resolve(process.env.INIT_CWD ?? '', folder), options)
  console.log(describe(bench))
  const totals = { met: 0, MISSED: 0 }
  for (const name of options.only ?? Object.keys(MEASURES)) {
    console.log(`\n${name}`)
    try {
      for await (const { subject, figures, target, met } of MEASURES[name](bench)) {
        const verdict = met ? 'met' : 'MISSED'
        totals[verdict]++
        console.log(`  ${verdict.padEnd(7)}${subject}: ${figures} (target: ${target})`)
      }
    } catch (error) {
      console.log(`  Could not be measured: ${messageOf(error)}`)
      process.exitCode = 1
    }
  }
  console.log(`\n${totals.met} met, ${totals.MISSED} missed`)
}

// Exiting, unlike dying of the signal, ends the windows and removes the generated folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

new Command('npm run bench --')
  .description('Measures Notesift beside its peers, on a folder of changelogs.')
  .argument('<folder>', 'it is only read: edits are made to copies')
  .addOption(new Option('--only <measures...>', 'run only these').choices(Object.keys(MEASURES)))
  .option('--runs <number>', 'how often to repeat each timing', wholeNumber, 5)
  .option('--from <version>', 'where the comparison starts (default: the lowest stable release)')
  .option('--to <version>', 'where it ends (default: the highest stable release)')
  .showHelpAfterError()
  .action(measureAll)
  .parseAsync()
  .catch((error) => {
    console.error(error instanceof InputError ? error.message : error)
    process.exitCode = 2
  })
