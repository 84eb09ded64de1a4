import { unpackFile } from '@shared/model/packed-file'
import { onTestFinished } from 'vitest'
import { Cache } from '../../../../src-main/worker/cache'
import { Follower } from '../../../../src-main/worker/follower'
import { temporaryFolder } from '../../support/temporary-folder'

/** Follows a folder in this thread, and keeps what a window would make of the reports. */
export function follow(
  folder: string,
  { cacheFolder = temporaryFolder(), digest = 'one', fatalKeys = [] } = {},
) {
  const reports = []
  const files = new Map()
  let state

  const report = (report) => {
    reports.push(report)
    if (report.type === 'file') files.set(report.path, report.json)
    if (report.type === 'file' || report.type === 'progress') state = undefined
    if (report.type === 'failed') state = { failure: report.message }
    if (report.type === 'settled') {
      for (const path of files.keys()) if (!report.paths.includes(path)) files.delete(path)
      state = { files: report.paths.map((path) => unpackFile(files.get(path))), linkage: report.linkage }
    }
  }
  const follower = new Follower(folder, [], { cache: new Cache(cacheFolder, digest), fatalKeys, report })
  onTestFinished(() => follower.close())

  return {
    follower,
    reports,
    /** Undefined while work is in progress. */
    state: () => state,
    notes: () =>
      state?.files
        ?.flatMap((file) => file.releases)
        .flatMap(({ entries }) => entries.map(({ text }) => text)),
    pathsOf: (type) => reports.filter((report) => report.type === type).map(({ path }) => path),
  }
}
