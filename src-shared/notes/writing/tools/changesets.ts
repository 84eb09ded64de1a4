import { CREDIT_LINE } from '../../../fragments/changesets/summary'
import {
  type ChangesetDetails,
  CHANGESETS,
  type ChangesetsSettings,
  HEADINGS,
} from '../../../fragments/changesets/types'
import { hanging } from '../../../fragments/reading/bullet'
import { nameOf, pathIn } from '../../../fragments/reading/repository'
import { refLabel } from '../../../model/credits'
import type { Ref } from '../../../model/file'
import type { Level } from '../../../model/pending'
import { UNRELEASED } from '../../../model/version'
import type { DraftNote } from '../../document/document'
import type { Publication } from '../plan/plan'
import { byPlacement, inMarkup, type NoteForTool, itemsOf } from './items'
import type { ToolWriter } from './tool'

const ORDER = ['major', 'minor', 'patch'] as const
const PLAIN_GENERATORS: readonly (string | null)[] = [
  '@changesets/cli/changelog',
  '@changesets/changelog-git',
  null,
]
const GITHUB_GENERATOR = '@changesets/changelog-github'
/** Code or a link, which stay as they are, or else a bare `#12`. */
const BARE_NUMBER = /`[^`]*`|\[[^[\]]*\]\([^()]*\)|\B#([1-9]\d*)\b/g
/** The indent of the first key in a file of JSON. */
const JSON_INDENT = /^[ \t]+/m

export const changesets: ToolWriter<ChangesetsSettings> = {
  name: CHANGESETS,
  markup: () => 'markdown',
  title: ({ target }) => `# ${target.name}`,

  write({ setup: { settings }, target }, publication) {
    const { generator } = settings
    const items = itemsOf<ChangesetDetails>(publication, 'markdown').sort(byPlacement)
    const levelOf = ({ note, sources }: NoteForTool<ChangesetDetails>): Level =>
      ORDER.find((level) =>
        sources.some(({ levels }) => levels.some(([name, own]) => name === target.name && own === level)),
      ) ?? levelFor(note)
    const head = `## ${publication.version}`
    const reminder =
      'Set the new versions in package.json yourself: Notesift does not. "changeset version" would repeat the notes of any changeset that stays.'
    if (generator !== GITHUB_GENERATOR && !PLAIN_GENERATORS.includes(generator)) {
      const warning = `Notesift does not run ${generator}, so each section follows the earlier releases in its changelog.`
      const notes = ORDER.flatMap((level) =>
        items
          .filter((item) => levelOf(item) === level)
          .map(({ note, text }) => ({ note, text, titles: [HEADINGS[level]] })),
      )
      return { heading: head, notes, warnings: [warning, reminder] }
    }
    const isGitHub = generator === GITHUB_GENERATOR
    const updates = updatesOf(publication, isGitHub)
    const groups = ORDER.map((level) => ({
      title: HEADINGS[level],
      notes: [...items.filter((item) => levelOf(item) === level), ...(level === 'patch' ? updates : [])],
    })).filter(({ notes }) => notes.length > 0)
    const blocks = groups.flatMap(({ title, notes }) => [
      `### ${title}`,
      notes
        .map((note) => `- ${hanging(isGitHub ? gitHubLine(note, settings) : plainLine(note))}`)
        .join(isGitHub ? '\n\n' : '\n'),
    ])
    const introduction = inMarkup(publication.document.draft.introduction, 'markdown')
    return { section: [head, introduction, ...blocks].filter(Boolean).join('\n\n'), warnings: [reminder] }
  },

  /** In pre mode a changeset is kept, since the stable release announces it again. */
  async retire({ setup: { settings, fragmentFolders } }, deletions, read) {
    const [folder = '', preFolder = ''] = fragmentFolders
    if (settings.announced === null) return { edits: deletions, warnings: [] }
    if (settings.announced === 'moved') {
      const copies = deletions.map(async ({ path, before }) => {
        const moved = pathIn(preFolder, nameOf(path))
        return { path: moved, before: await read(moved), after: before }
      })
      return { edits: [...deletions, ...(await Promise.all(copies))], warnings: [] }
    }
    const path = pathIn(folder, 'pre.json')
    const before = await read(path)
    if (before === null)
      return { edits: [], warnings: [`${path} is gone, so the changesets are left as they are.`] }
    const state = JSON.parse(before) as { changesets?: string[] }
    const ids = deletions.map((edit) => nameOf(edit.path).slice(0, -'.md'.length))
    const listed = { ...state, changesets: [...new Set([...(state.changesets ?? []), ...ids])] }
    const text = `${JSON.stringify(listed, null, JSON_INDENT.exec(before)?.[0] ?? 2)}\n`
    return {
      edits: [{ path, before, after: before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text }],
      warnings: [],
    }
  },

  reword(text, lines) {
    const credits = lines.filter((line) => line.match(CREDIT_LINE))
    return [...text.split('\n'), ...(credits.length > 0 ? ['', ...credits] : [])]
  },

  /** Only GitHub's generator takes lines of credit out of a summary. Any other would publish them as they are. */
  create({ setup: { settings, fragmentFolders }, target }, note, { text, name }) {
    const pull = note.refs.find(({ type }) => type === 'pull' || type === 'number')
    const credits = [
      ...(pull ? [`pr: #${pull.id}`] : []),
      ...note.authors.map((author) => `author: @${author.name}`),
    ]
    const summary =
      settings.generator === GITHUB_GENERATOR
        ? `${text}\n\n${credits.filter((line) => line.match(CREDIT_LINE)).join('\n')}`.trimEnd()
        : plainLine({ text, refs: pull ? [pull] : [], authors: [] })
    return {
      path: pathIn(fragmentFolders[0]!, `${name}.md`),
      text: `---\n${JSON.stringify(target.name)}: ${levelFor(note)}\n---\n\n${summary}\n`,
    }
  },
}

type Line = Pick<NoteForTool<ChangesetDetails>, 'text' | 'refs' | 'authors'>

/** For a note that has no changeset. */
function levelFor({ kind, actionRequired }: DraftNote): Level {
  if (actionRequired || kind === 'removal') return 'major'
  return kind === 'feature' || kind === 'deprecation' ? 'minor' : 'patch'
}

/** The one note that lists the other packages' new versions, as the editor may have overruled them. */
function updatesOf({ review, project, document, versions }: Publication, isGitHub: boolean): Line[] {
  const pending = project.releases.findLast(({ version }) => version === UNRELEASED)
  if (!pending?.dependencies.length || !document.draft.dependencies) return []
  const chosen = new Map(
    [...versions].map(([id, version]) => [review.catalog.targets.get(id)?.target.name, version]),
  )
  const lines = pending.dependencies.flatMap(({ name, to }) =>
    to === null ? [] : `- ${name}@${chosen.get(name) ?? to}`,
  )
  return [
    { text: [`Updated dependencies${isGitHub ? ':' : ''}`, ...lines].join('\n'), refs: [], authors: [] },
  ]
}

function plainLine({ text, refs }: Line): string {
  const commit = refs.find(({ type }) => type === 'commit')
  const others = refs.filter((ref) => ref !== commit).map(linkTo)
  const [first, ...rest] = text.split('\n')
  const opening = `${commit ? `${refLabel(commit)}: ` : ''}${first}`
  const credit = others.length > 0 ? `(${others.join(', ')})` : ''
  return rest.length === 0
    ? `${opening} ${credit}`.trimEnd()
    : [opening, ...rest, ...(credit ? ['', credit] : [])].join('\n')
}

function gitHubLine({ text, refs, authors }: Line, { repository, thanks }: ChangesetsSettings): string {
  const handles = authors.map(({ name }) => `[@${name}](https://github.com/${name})`)
  const prefix = [
    ...refs.map(linkTo),
    ...(thanks && handles.length > 0 ? [`Thanks ${handles.join(', ')}!`] : []),
  ]
  const linked = text.replace(BARE_NUMBER, (whole, id?: string) =>
    id && repository ? `[#${id}](https://github.com/${repository}/issues/${id})` : whole,
  )
  return prefix.length > 0 ? `${prefix.join(' ')} - ${linked}` : linked
}

function linkTo(ref: Ref): string {
  if (ref.url === null) return refLabel(ref)
  return `[${ref.type === 'commit' ? `\`${refLabel(ref)}\`` : refLabel(ref)}](${ref.url})`
}
