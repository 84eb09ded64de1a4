import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Bench, built, ROOT } from '../bench'
import type { MainProbe } from './main-probe'
import type { PageProbe } from './page-probe'

/** Only a hang takes longer, even at ten times the size. */
const PATIENCE_MS = 180_000
/** Below this share of a core, the app has finished what it put off until after loading. */
const QUIET_SHARE = 0.05
/** An app that is never quiet is measured as it is, after this many seconds. */
const MOST_SETTLING_SECONDS = 30

export const EMPTY = Symbol('the empty window')

interface Launch {
  /** Without one, the app starts as for the first time, with nothing cached. */
  profile?: string
  switches?: string[]
}

type Result<Method> = Method extends (...args: never) => infer Value ? Promise<Awaited<Value>> : never

/** Launches Notesift on a folder, or the empty window, for as long as `use` takes. */
export async function withWindow<T>(
  bench: Bench,
  folder: string | typeof EMPTY,
  use: (window: ProbedWindow) => Promise<T>,
  { profile = bench.scratch.folder(), switches = [] }: Launch = {},
) {
  const app = folder === EMPTY ? [built('empty-window')] : [ROOT, folder]
  // Chromium refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const window = new ProbedWindow([...app, `--user-data-dir=${profile}`, ...sandbox, ...switches])
  try {
    return await use(window)
  } finally {
    await window.close()
  }
}

/** Real Electron, with a probe in its main process and another in its page. */
export class ProbedWindow {
  readonly launchedAt = Date.now()
  readonly #child: ChildProcess
  readonly #exited: Promise<unknown>
  readonly #waiting = new Map<number, (reply: { value?: unknown; error?: string }) => void>()
  readonly #kill = () => this.#child.kill('SIGKILL')
  #calls = 0

  constructor(args: string[]) {
    const child = spawn(process.env.ELECTRON_EXEC_PATH, ['-r', built('main-probe'), ...args], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    })
    child.on('message', ({ id, ...reply }) => this.#waiting.get(id)?.(reply))
    this.#exited = once(child, 'exit').then(([code, signal]) => {
      for (const answer of this.#waiting.values()) answer({ error: `Electron exited (${signal ?? code})` })
    })
    this.#child = child
    process.prependOnceListener('exit', this.#kill)
  }

  main<M extends keyof MainProbe>(method: M, ...args: Parameters<MainProbe[M]>) {
    const id = this.#calls++
    return new Promise((resolve, reject) => {
      const answer = ({ value, error }: { value?: unknown; error?: string }) => {
        clearTimeout(timer)
        this.#waiting.delete(id)
        if (error === undefined) resolve(value)
        else reject(new Error(`${error}, at ${method} ${JSON.stringify(args)}`))
      }
      const timer = setTimeout(answer, PATIENCE_MS, { error: 'The window gave no answer' })
      this.#waiting.set(id, answer)
      this.#child.send({ id, method, args }, (error) => error && answer({ error: error.message }))
    }) as Result<MainProbe[M]>
  }

  page<M extends keyof PageProbe>(method: M, ...args: Parameters<PageProbe[M]>) {
    return this.main('inPage', method, args) as Result<PageProbe[M]>
  }

  /** The share of one core that all its processes use over the next stretch of time. */
  async cpuShare(seconds: number) {
    const before = await this.main('usage')
    await sleep(seconds * 1000)
    return ((await this.main('usage')).cpuSeconds - before.cpuSeconds) / seconds
  }

  /** Waits until the folder is loaded and the app has gone quiet. */
  async settle() {
    await this.page('complete')
    for (let waited = 0; waited < MOST_SETTLING_SECONDS; waited++) {
      if ((await this.cpuShare(1)) < QUIET_SHARE) return
    }
  }

  /** Quits in good order, so that the next launch on this profile finds its caches written. */
  async close() {
    await this.main('quit').catch(this.#kill)
    await this.#exited
    process.off('exit', this.#kill)
  }
}
