import { join, resolve } from 'node:path'
import type { NameChange } from '@shared/compare/names'
import type { Upgrade } from '@shared/compare/upgrade'
import { describeSearch } from '@shared/compare/uses'
import type { Catalog } from '@shared/model/catalog'
import type { UseSearch } from '@shared/names/uses/uses'
import { searchUses } from '../uses/search-uses'
import { nameReport } from './names-report'
import { printProblem } from './terminal'

/** More would scroll the result away; the JSON has them all. */
const MAX_UNREAD_SHOWN = 10

/** Searches the files at `location`, but for the changelogs at `path`, and warns of those that it could not read. */
export function findUses(
  location: string,
  names: readonly NameChange[],
  path: string,
  { files }: Catalog,
): UseSearch {
  const changelogs = [
    path,
    ...files.filter(({ status }) => status === 'read').map((file) => join(path, file.path)),
  ]
  const search = searchUses({ location: resolve(location), names, changelogs })
  for (const { file, reason } of search.unread.slice(0, MAX_UNREAD_SHOWN))
    printProblem(`warning: ${file} was not searched: ${reason}.`)
  const hidden = search.unread.length - MAX_UNREAD_SHOWN
  if (hidden > 0) printProblem(`… and ${hidden} more. --json lists them all.`)
  if (search.files === 0) printProblem(`warning: ${location} holds no text file to search.`)
  return search
}

/** The fields that names add to `compare --json`. */
export function namesReport(
  upgrade: Upgrade,
  names: readonly NameChange[],
  search: UseSearch | null,
): object {
  return {
    names: names.map((each) => {
      const { uses = [], total = 0 } = search?.byName.get(each.name) ?? {}
      return {
        ...nameReport(each),
        net: each.net.event,
        uses,
        totalUses: total,
        commands: each.commands ?? null,
        elsewhere: search?.elsewhere.get(each.name)?.uses ?? [],
      }
    }),
    searched: search && {
      files: search.files,
      unread: search.unread,
      summary: describeSearch(upgrade, names, search),
    },
  }
}
