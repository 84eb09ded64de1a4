import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { FSWatcher } from 'chokidar'
import { causeOf, codeOf } from '../folder/problems'

/** Longer than the gaps within one save or checkout, and short enough to feel immediate. */
const QUIET_MS = 40
/** A folder that is never quiet is still read this often. */
const MAX_WAIT_MS = 1000

export interface WatcherListener {
  /** Something happened at these absolute paths. What it was does not matter: read them again. */
  readonly onChange: (touched: ReadonlySet<string>) => void
  readonly onProblem: (message: string) => void
}

/** Watches a set of folders, each without its subfolders, so that discovery alone decides what counts. */
export class Watcher {
  private watcher: FSWatcher | undefined
  private identity = ''
  private touched = new Set<string>()
  private firstTouchedAt = 0
  private timer: NodeJS.Timeout | undefined
  private problem = ''

  constructor(private readonly listener: WatcherListener) {}

  /** Answers true if watching began anew, so that changes just before it may have gone unseen. */
  async cover(folders: readonly string[]): Promise<boolean> {
    const identity = folders.map(identityOf).join('\n')
    if (identity === this.identity) return false
    await this.close()
    this.identity = identity

    const { watch } = await import('chokidar')
    const wanted = new Set(folders)
    const ignored = (path: string): boolean => !wanted.has(resolve(path))
    // A folder's raw events name its files too, so that none needs a watch or a stat of its own.
    const watcher = watch([...folders], { backend: 'native', depth: 0, ignoreInitial: true, ignored })
      .on('raw', (_event, name, details) =>
        this.touch(join((details as { watchedPath: string }).watchedPath, name ?? '')),
      )
      .on('error', (error) => this.complain(error))
    this.watcher = watcher
    await new Promise<void>((ready) => watcher.once('ready', ready))
    return true
  }

  async close(): Promise<void> {
    this.identity = ''
    await this.watcher?.close()
  }

  private touch(location: string): void {
    if (this.touched.size === 0) this.firstTouchedAt = performance.now()
    this.touched.add(location)
    clearTimeout(this.timer)
    const delay = Math.min(QUIET_MS, Math.max(0, this.firstTouchedAt + MAX_WAIT_MS - performance.now()))
    this.timer = setTimeout(() => {
      const { touched } = this
      this.touched = new Set()
      this.listener.onChange(touched)
    }, delay)
  }

  private complain(error: unknown): void {
    // Discovery reports what is gone or forbidden, by name.
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM'].includes(codeOf(error) ?? '')) return
    const problem = `Changes to this folder now show only when you return to the window: ${explain(error)}`
    if (problem !== this.problem) this.listener.onProblem(problem)
    this.problem = problem
  }
}

/** A watch dies with its folder, so one that was deleted and made again counts as another. */
function identityOf(folder: string): string {
  try {
    const { ino, birthtimeMs } = statSync(folder)
    return [folder, ino, birthtimeMs].join()
  } catch {
    return ''
  }
}

function explain(error: unknown): string {
  const remedy = (setting: string): string =>
    `the system has run out of file watches. Close other programs that watch files, or run "sudo sysctl ${setting}", then open the folder again.`
  const code = process.platform === 'linux' ? codeOf(error) : undefined
  if (code === 'ENOSPC') return remedy('fs.inotify.max_user_watches=524288')
  if (code === 'EMFILE') return remedy('fs.inotify.max_user_instances=1024')
  return `it cannot be watched (${causeOf(error)}).`
}
