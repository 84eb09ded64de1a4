import * as fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { promisify } from 'node:util'
import { codeOf } from './problems'
import { removeAbandoned, spareBeside } from './spare-files'

export type Content = string | Uint8Array

const PERMISSION_BITS = 0o7777
const WRITE_BITS = 0o222

/**
 * The steps that replace or remove one file. All that needs room on the disk is done beside the file, and only
 * `commit` touches it, with one rename. Call `cleanUp` at the end, whatever has happened.
 */
export class Replacement {
  private target: string
  private existed = false
  private isCommitted = false
  private descriptor: number | null = null
  private newCopy: string | null = null
  private oldCopy: string | null = null

  constructor(
    readonly location: string,
    /** Null removes the file. */
    private readonly content: Content | null,
  ) {
    this.target = location
  }

  /** Writes the new content beside the file, with the file's owner and permissions. */
  prepare(): void {
    if (this.content !== null) this.target = followLinks(this.location)
    const old = fs.lstatSync(this.target, { throwIfNoEntry: false })
    if (old?.isDirectory()) throw Object.assign(new Error('it is a folder'), { code: 'EISDIR' })
    if (old?.isFile()) refuseIfReadOnly(this.target, old)
    this.existed = old !== undefined
    if (this.content === null) return

    removeAbandoned(dirname(this.target))
    this.newCopy = spareBeside(this.target, 'tmp')
    this.descriptor = fs.openSync(this.newCopy, 'wx', old?.mode)
    // Unlike `writeSync`, this goes on after a short write, and so meets the error that cut it short.
    fs.writeFileSync(this.descriptor, this.content)
    if (old) copyAccess(old, this.descriptor)
  }

  /** Makes `undo` possible. A removed file needs no copy, since `commit` only moves it aside. */
  keepOld(): void {
    if (!this.existed || this.content === null) return
    this.oldCopy = spareBeside(this.target, 'old')
    fs.copyFileSync(this.target, this.oldCopy, fs.constants.COPYFILE_EXCL)
  }

  /** Waits until the new content is on the disk. Some file systems report a lack of room only now. */
  async flush(): Promise<void> {
    if (this.descriptor !== null) await promisify(fs.fsync)(this.descriptor)
    this.close()
  }

  commit(): void {
    this.close()
    if (this.newCopy !== null) fs.renameSync(this.newCopy, this.target)
    else if (this.existed) fs.renameSync(this.target, (this.oldCopy = spareBeside(this.target, 'old')))
    this.newCopy = null
    this.isCommitted = true
  }

  /** Takes back a commit. If it cannot, it keeps the old content and returns a sentence that says where. */
  undo(): string | null {
    if (!this.isCommitted) return null
    const { oldCopy } = this
    this.oldCopy = null
    try {
      if (oldCopy !== null) fs.renameSync(oldCopy, this.target)
      else if (!this.existed) fs.rmSync(this.target, { force: true })
      return null
    } catch {
      return oldCopy === null
        ? `${this.location} was written, and could not be removed again.`
        : `${this.location} could not be put back: its old content is in ${oldCopy}.`
    }
  }

  cleanUp(): void {
    const steps = [this.newCopy, this.oldCopy].map((copy) => () => copy !== null && fs.unlinkSync(copy))
    for (const step of [() => this.close(), ...steps]) {
      try {
        step()
      } catch {
        // The outcome of the write is settled, and an error here would only hide it.
      }
    }
  }

  private close(): void {
    const { descriptor } = this
    this.descriptor = null
    if (descriptor !== null) fs.closeSync(descriptor)
  }
}

/**
 * A rename asks only the folder's permission, so the file's own is checked here. The system lets root write anything,
 * but a file that nobody may write was made so on purpose.
 */
function refuseIfReadOnly(location: string, { mode }: fs.Stats): void {
  if ((mode & WRITE_BITS) === 0) throw new Error('it is read-only')
  fs.accessSync(location, fs.constants.W_OK)
}

/** Where a location leads, even if no file is there yet. */
function followLinks(location: string): string {
  try {
    return fs.realpathSync.native(location)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
    if (!fs.lstatSync(location, { throwIfNoEntry: false })?.isSymbolicLink()) return location
    return followLinks(resolve(fs.realpathSync.native(dirname(location)), fs.readlinkSync(location)))
  }
}

/** What a user who may not give a file away is told, and anyone on a disk that keeps no owners or modes. */
const NOT_ALLOWED = new Set(['EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP'])

function copyAccess({ uid, gid, mode }: fs.Stats, descriptor: number): void {
  const steps = [
    () => fs.fchownSync(descriptor, -1, gid),
    () => fs.fchownSync(descriptor, uid, -1),
    () => fs.fchmodSync(descriptor, mode & PERMISSION_BITS),
  ]
  for (const step of steps) {
    try {
      step()
    } catch (error) {
      if (!NOT_ALLOWED.has(codeOf(error) ?? '')) throw error
    }
  }
}
