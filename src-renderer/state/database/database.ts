import type { Triage, TriageRecord } from '@shared/model/triage'
import { NewerFormatError } from '@shared/triage/format'
import type { Step, Update } from '@shared/triage/history'
import { allRecords, keyOf } from '@shared/triage/records'
import { Dexie, type Table } from 'dexie'

const NAME = 'notesift'
/** It rises with the triage format, so that an older release refuses records that it would misread. */
const VERSION = 2
/** Dexie stores its version number times ten. */
const NATIVE_VERSION = VERSION * 10

interface Tables {
  /** A row tells a folder that has no triage from one whose database was lost. */
  workspaces: Table<{ workspace: string }, string>
  records: Table<{ workspace: string; key: string; record: TriageRecord }, [string, string]>
  steps: Table<{ workspace: string; step: Step }, [string, number]>
}

const database = new Dexie(NAME, { chromeTransactionDurability: 'strict', cache: 'disabled' }) as Dexie &
  Tables
database.version(VERSION).stores({
  workspaces: 'workspace',
  records: '[workspace+key]',
  steps: '[workspace+step.id]',
})

export interface StoredWorkspace {
  readonly records: readonly TriageRecord[]
  readonly history: readonly Step[]
}

/** One action's changes to one workspace. */
export interface Write extends Update {
  readonly workspace: string
  /** All of its triage afterwards, which is stored instead if the database does not hold the workspace. */
  readonly triage: Triage
  readonly steps: readonly Step[]
  readonly removedSteps: readonly number[]
}

/** Dexie would open a later release's database and add this release's tables to it, so look first. */
async function openDatabase(): Promise<void> {
  if (database.isOpen()) return
  const stored = (await indexedDB.databases()).find(({ name }) => name === NAME)
  if ((stored?.version ?? 0) > NATIVE_VERSION) {
    throw new NewerFormatError(
      'A newer Notesift stored this triage, so it is left untouched. Update Notesift to use it.',
    )
  }
  await database.open()
}

/** Null for a folder that the database has never held. */
export async function readWorkspace(workspace: string): Promise<StoredWorkspace | null> {
  await openDatabase()
  const { workspaces, records, steps } = database
  const range = [
    [workspace, Dexie.minKey],
    [workspace, Dexie.maxKey],
  ] as const
  return database.transaction('r', workspaces, records, steps, async () => {
    if (!(await workspaces.get(workspace))) return null
    return {
      records: (
        await records
          .where(':id')
          .between(...range)
          .toArray()
      ).map((row) => row.record),
      history: (
        await steps
          .where(':id')
          .between(...range)
          .toArray()
      ).map((row) => row.step),
    }
  })
}

/** All of it or none of it, and on disk before this answers. */
export async function write({ workspace, ...changes }: Write): Promise<void> {
  await openDatabase()
  const { workspaces, records, steps } = database
  await database.transaction('rw', workspaces, records, steps, async () => {
    const stored = (await workspaces.get(workspace)) ? changes.records : allRecords(changes.triage)
    await Promise.all([
      workspaces.put({ workspace }),
      records.bulkDelete(changes.removed.map((edit) => [workspace, keyOf(edit)])),
      records.bulkPut(stored.map((record) => ({ workspace, key: keyOf(record), record }))),
      steps.bulkDelete(changes.removedSteps.map((id) => [workspace, id])),
      steps.bulkPut(changes.steps.map((step) => ({ workspace, step }))),
    ])
  })
}
