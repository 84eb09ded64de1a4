import { homeOf, isPackage } from '../../coverage/question/package-folder'
import { askAbout } from '../../coverage/question/question'
import { tagsOfProject, type VersionTag } from '../../coverage/question/tags'
import type { Project } from '../../model/catalog'
import type { Head, Tag } from '../../model/commit'
import type { Review } from '../../model/review'
import { compareVersions, UNRELEASED } from '../../model/version'

/** A repository's branches and tags, as plain values. */
export interface Refs {
  /** The local ones first, then those of `origin`. */
  readonly heads: readonly Head[]
  readonly defaultHead: Head
  /** The commit that is checked out. */
  readonly checkedOut: string | null
  readonly tags: readonly Tag[]
  /** The way from the top of the repository to the opened folder. */
  readonly prefix: string
}

/** The same, as one project sees them. */
export interface ProjectRefs extends Refs {
  /** Its own, in version order. */
  readonly tags: readonly VersionTag[]
  /** The files that hold its notes, within the opened folder. */
  readonly files: readonly string[]
  /** For a package of a monorepo, its folder with a closing `/`. Empty for the whole repository. */
  readonly packageFolder: string
}

export function refsOfProject(
  review: Pick<Review, 'catalog' | 'clustering'>,
  project: Project | null,
  refs: Refs,
): ProjectRefs {
  const question = askAbout(review, project, UNRELEASED)
  const home = homeOf(question, refs.prefix)
  const { tags, areNamed } = tagsOfProject(question, refs.tags, home)
  return {
    ...refs,
    tags: tags.toSorted((a, b) => compareVersions(a.version, b.version, question.scheme)),
    files: question.files,
    packageFolder: isPackage(question, home, areNamed) ? `${home}/` : '',
  }
}
