import { type FSWatcher, statSync, watch } from 'node:fs'
import { basename, join } from 'node:path'
import { causeOf, codeOf } from '../disk/problems'

/** Longer than the gaps within one save or checkout, and short enough to feel immediate. */
const QUIET_MS = 40
/** A folder that is never quiet is still read this often. */
const MAX_WAIT_MS = 1000
/** No event tells a folder that one above it has been renamed, so its path is looked up this often. */
const CHECK_MS = 1000

export interface WatcherListener {
  /** Something happened at these absolute paths. What it was does not matter: read them again. */
  readonly onChange: (touched: ReadonlySet<string>) => void
  readonly onProblem: (message: string) => void
}

/** Watches a set of folders, each without its subfolders, so that discovery alone decides what counts. */
export class Watcher {
  /** The watch of each folder, by `identityOf`. Null stands for one that the system refused. */
  private readonly watches = new Map<string, FSWatcher | null>()
  private touched = new Set<string>()
  private firstTouchedAt = 0
  private timer: NodeJS.Timeout | undefined
  private problem = ''
  private checking: NodeJS.Timeout | undefined

  constructor(private readonly listener: WatcherListener) {}

  /**
   * Watches these folders and no others. Answers true if one is new, since changes in it may have gone unseen.
   * The first is the outermost, and counts as touched when its path comes to lead elsewhere.
   */
  cover(folders: readonly string[]): boolean {
    clearInterval(this.checking)
    if (folders[0] !== undefined) this.keepChecking(folders[0])
    const wanted = new Map(folders.map((folder) => [identityOf(folder), folder]))
    for (const identity of this.watches.keys()) if (!wanted.has(identity)) this.release(identity)
    const added = [...wanted].filter(([identity]) => !this.watches.has(identity))
    for (const [identity, folder] of added) this.watch(identity, folder)
    return added.length > 0
  }

  close(): void {
    this.cover([])
    clearTimeout(this.timer)
    this.touched.clear()
  }

  /** A folder that has gone is reported once. One that has taken its place is reported until it is watched. */
  private keepChecking(folder: string): void {
    let last = ''
    this.checking = setInterval(() => {
      const identity = identityOf(folder)
      const isStillGone = identity === folder && last === folder
      if (!this.watches.has(identity) && !isStillGone) this.touch(folder)
      last = identity
    }, CHECK_MS)
  }

  /** A folder's events name its files too, so that none of them needs a watch of its own. */
  private watch(identity: string, folder: string): void {
    const renew = (): void => {
      this.release(identity)
      this.touch(folder)
    }
    try {
      const started = watch(folder, (event, name) => {
        // The folder itself may have been moved or deleted, and whatever stands there now needs a new watch.
        if (event === 'rename' && name === basename(folder)) renew()
        this.touch(join(folder, name ?? ''))
      })
      this.watches.set(identity, started.on('error', renew))
    } catch (error) {
      // The folder went missing since it was identified. It may be back in a moment, so the next pass tries again.
      if (identity !== folder && codeOf(error) === 'ENOENT') return
      this.watches.set(identity, null)
      this.complain(error)
    }
  }

  private release(identity: string): void {
    this.watches.get(identity)?.close()
    this.watches.delete(identity)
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
    // Discovery reports a folder that is gone or forbidden, by name.
    if (['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM'].includes(codeOf(error) ?? '')) return
    const problem = `Changes to this folder now show only when you return to the window: ${explain(error)}`
    if (problem !== this.problem) this.listener.onProblem(problem)
    this.problem = problem
  }
}

/** A watch dies with its folder, so one that was deleted and made again counts as another. A missing one is its path. */
function identityOf(folder: string): string {
  try {
    const { ino, birthtimeMs } = statSync(folder)
    return [folder, ino, birthtimeMs].join()
  } catch {
    return folder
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
