import { unpackFile } from '@shared/model/packed-file'
import { onTestFinished } from 'vitest'
// The follower loads these on first need, and compiling them then would use up a test's patience.
import '@shared/fragments/towncrier/read'
import '../../../../src-main/folder/parse-source'
import '../../../../src-main/worker/linker'
import { Cache } from '../../../../src-main/worker/cache'
import { Follower } from '../../../../src-main/worker/follower'
import { temporaryFolder } from '../../support/temporary-folder'

/** Follows a folder in this thread, and keeps what a window would make of the reports. */
export function follow(
  folder: string,
  { cacheFolder = temporaryFolder(), digest = 'one', fatalKeys = [], whenShown = undefined } = {},
) {
  const reports = []
  let files = new Map()
  let state

  const report = (report) => {
    reports.push(report)
    if (report.type === 'file') files.set(report.path, report.json)
    if (report.type === 'file' || report.type === 'progress') state = undefined
    if (report.type === 'failed') state = { failure: report.message }
    if (report.paths) files = new Map(report.paths.map((path) => [path, files.get(path)]))
    if (report.type === 'settled')
      state = { files: [...files.values()].map(unpackFile), linkage: report.linkage }
  }
  const follower = new Follower(folder, [], {
    cache: new Cache(cacheFolder, digest),
    fatalKeys,
    report,
    whenShown,
  })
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
