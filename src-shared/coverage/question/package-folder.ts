import { holdsPackages, whereaboutsOf } from '../../catalog/folder-names'
import { ownWords } from '../../parse/file-names/file-name'
import type { Question } from './question'

/** The folder that the project's changelog speaks for, from the top of the repository: empty for `docs/news.md`. */
export function homeOf({ files }: Question, prefix: string): string {
  const folders = whereaboutsOf(prefix + (files[0] ?? '')).owner.split('/')
  while (folders.length > 0 && !ownWords(folders.at(-1)!) && !holdsPackages(folders.at(-2) ?? ''))
    folders.pop()
  return folders.join('/')
}

/**
 * Whether the changelog in `home` speaks only for that folder. A wrong yes would hide work, so a lone changelog
 * in a subfolder speaks for the whole repository unless something shows that it is a package's.
 */
export function isPackage(question: Question, home: string, hasOwnTags: boolean): boolean {
  const isAmongPackages = holdsPackages(home.split('/').at(-2) ?? '') || question.otherProjects.length > 0
  return home !== '' && (isAmongPackages || hasOwnTags)
}
