import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { FSWatcher } from 'chokidar'
import { causeOf, codeOf } from '../disk/problems'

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
  /** One each, so that a new folder in a tree of thousands costs one watch rather than all of them. */
  private readonly watchers = new Map<string, FSWatcher>()
  /** Chokidar lets go of a folder that it finds missing, even if that folder is back a moment later. */
  private readonly lapsed = new WeakSet<FSWatcher>()
  private touched = new Set<string>()
  private firstTouchedAt = 0
  private timer: NodeJS.Timeout | undefined
  private problem = ''

  constructor(private readonly listener: WatcherListener) {}

  /**
   * Answers true if it began to watch a folder, in which changes until now may have gone unseen.
   * Thousands take seconds, so it leaves the rest for the next call once there `isMoreUrgentWork`.
   */
  async cover(folders: readonly string[], isMoreUrgentWork = (): boolean => false): Promise<boolean> {
    const wanted = new Map(folders.map((folder) => [identityOf(folder), folder]))
    for (const [identity, watcher] of this.watchers) {
      if (wanted.has(identity) && !this.lapsed.has(watcher)) continue
      this.watchers.delete(identity)
      await watcher.close()
    }
    const added = [...wanted].filter(([identity]) => !this.watchers.has(identity))
    for (const [identity, folder] of added) {
      this.watchers.set(identity, await this.watch(folder))
      if (isMoreUrgentWork()) break
    }
    return added.length > 0
  }

  async close(): Promise<void> {
    await this.cover([])
    clearTimeout(this.timer)
    this.touched.clear()
  }

  /** A folder's raw events name its files too, so that none of them needs a watch of its own. */
  private async watch(folder: string): Promise<FSWatcher> {
    const { watch } = await import('chokidar')
    const ignored = (path: string): boolean => resolve(path) !== folder
    const lapse = (): void => {
      this.lapsed.add(watcher)
      this.touch(folder)
    }
    const watcher = watch(folder, {
      backend: 'native',
      atomic: false,
      depth: 0,
      ignoreInitial: true,
      ignored,
    })
      .on('raw', (_event, name) => this.touch(join(folder, name ?? '')))
      .on('unlinkDir', lapse)
      .on('error', (error) => this.complain(error))
    await new Promise<void>((ready) => watcher.once('ready', ready))
    if (!(folder in watcher.getWatched())) lapse()
    return watcher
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
