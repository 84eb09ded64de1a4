/** The words by which a tag or a heading names one kind of note. They mean the same within a row. */
const KIND_WORDS = [
  'feat|features?|new(?: features?)?|add(?:ed)?|新增|新功能|新機能|追加',
  'fix(?:e[sd])?|bug ?fix(?:es)?|bugs?|修复|修正',
  'change[sd]?|变更|変更',
  'enhancements?|improvements?|improved|优化|改进|改善',
  'perf|performance',
  'removed?|removals?|移除|删除|削除',
  'deprecated?|deprecations?|弃用|废弃|非推奨',
  'security|安全',
  'docs?|documentation|文档',
  'chores?|maintenance',
  'known issues?',
].map((words) => ({
  tag: new RegExp(`^(?:${words})$`, 'i'),
  // The words may be among others, but not within a package's name, such as `lint-security` or `@acme/docs`.
  heading: new RegExp(`(?:^| )(?:${words})(?: |$)`, 'i'),
}))

const NAME = String.raw`(?<name>\p{L}[\p{L} -]{1,24})`
const SCOPE = String.raw`(?:\((?<scope>[^()\n]{1,40})\))?(?<breaks>!)?`
/** The ways to open a note with a word about it. Each is followed by the note's own words. */
const TAGS = [
  String.raw`(?<mark>\*{0,2})\\?\[${NAME}\\?\]:?\k<mark>:? +`, // [BUGFIX], **[breaking]**
  String.raw`(?<lead>\*\([^()\n]{1,40}\)\* )?\[\*\*${NAME}\*\*\]:? +`, // [**breaking**], *(args)* [**breaking**]
  String.raw`【${NAME}】 *`, // 【修复】
  String.raw`(?<mark>[*_]{0,2})${NAME}${SCOPE}(?::\k<mark>|\k<mark>:)\s+`, // fix(router):, **Fixed:**
  String.raw`\x60(?=\w+\()${NAME}${SCOPE}\x60 +`, // `Fix(Network)`
].map((tag) => new RegExp(`^${tag}(?=\\S)(?![-*+] )`, 'u'))

/** `breaking`, `BREAKING CHANGE`, `Action required`. */
const URGENT_WORDS = /^(?:breaking(?: changes?)?|action[ -]required)$/i

/** The types of a conventional commit that a note reads the same without, unlike `revert!:`, `remove!:` or `cli!:`. */
const PLAIN_TYPES = /^(?:feat|fix|refactor|perf|chore|build|ci|docs|style|test)$/i

interface Tag {
  readonly name: string
  /** True for the `!` of `feat!:`. */
  readonly breaks: boolean
  /** The note without the tag. A commit's scope stays, in bold. */
  readonly rest: string
}

function tagOf(markdown: string): Tag | null {
  for (const pattern of TAGS) {
    const match = pattern.exec(markdown)
    if (!match) continue
    const { lead = '', name = '', scope, breaks } = match.groups!
    const rest = lead + markdown.slice(match[0].length)
    return { name, breaks: breaks !== undefined, rest: scope ? `**${scope}:** ${rest}` : rest }
  }
  return null
}

/** Whether a note opens with a tag that says what a heading does: `[BUGFIX]` and "Bug fixes". */
export function isTaggedAs(markdown: string, heading: string): boolean {
  const name = tagOf(markdown)?.name ?? ''
  return KIND_WORDS.some((words) => words.tag.test(name) && words.heading.test(heading))
}

/** A note without the tag that its heading repeats. One that says more than the heading stays. */
export function withoutTag(markdown: string, heading: string, isUrgent: boolean): string {
  const tag = tagOf(markdown)
  if (!tag) return markdown
  const isSaid = isUrgent
    ? (tag.breaks && PLAIN_TYPES.test(tag.name)) || URGENT_WORDS.test(tag.name)
    : isTaggedAs(markdown, heading)
  return isSaid ? tag.rest : markdown
}
