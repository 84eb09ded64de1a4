import type { Kind } from '../../model/kind'

/** The first that matches names the kind, so "Security fixes" is security and "Documentation fixes" documentation. */
const SECTION_KINDS: readonly (readonly [Kind, RegExp])[] = [
  ['known-issue', /known (?:issue|bug|problem|limitation)|已知问题|既知の/i],
  ['security', /(?<!pod )\bsecurity\b(?![,/]| context)|vulnerab|\bCVE\b|advisor|安全|セキュリティ/i],
  // "Deprecations (removal in the next major release)" and "Deprecated, removal planned" are still warnings.
  [
    'deprecation',
    /^\W*deprecat.*(?:\bremoval (?:in|with|after|planned|scheduled|pending)|\b(?:pending|upcoming|future|planned|scheduled) removal)/i,
  ],
  // "Removed features (previously deprecated)" is past the warning, whereas "Removals and deprecations" holds both.
  [
    'removal',
    /^(?!.*(?:\band\b|\bor\b|[&/]))(?:\W*(?:remov|drop).*deprecat|.*deprecat(?!.*\bbe\b).*\b(?:removed|(?<!for )removals?)\b)|^\W*remov\w+ (?:of )?(?:previously )?deprecated|expired deprecations/i,
  ],
  ['deprecation', /deprecat|弃用|废弃|非推奨/i],
  ['removal', /\bremov(?:ed|als?|e)\b|\bdropped|移除|删除|削除|廃止/i],
  ['api', /\bAPI[- ]changes?\b|^\W*APIs?\W*$/i],
  ['documentation', /\bdoc(?:s|umentation|umented)?\b|文档|ドキュメント/i],
  // "Code style" is housekeeping, whereas a formatter's "Preview style" is its product.
  [
    'maintenance',
    /\b(?:chores?|miscellaneous tasks|clean-?ups?|flakes?|refactor\w*|internals?|maint\w*|housekeeping|dependenc\w+|deps|tests?|testing|ci|continuous integration|build|(?:(?<![a-z][ :-]|::)|(?<=\b(?:code|coding|and)[ -]))styl(?:e|es|ing)(?! of)|infra\w*|packaging|tooling|trivial|vendored)\b|重构|リファクタ/i,
  ],
  ['fix', /\b(?:(?:bug|hot)[- ]?)?fix(?:e[sd])?\b|\bbugs?\b|regression|修复|修正|不具合/i],
  [
    'feature',
    /\bfeat(?:ures?)?\b|\badd(?:ed|itions?|s)?\b|\bnew\b|\bminor changes|新增|新功能|特性|新機能|追加/i,
  ],
  [
    'change',
    /\b(?:changed|updated?|improve\w*|enhance\w*|perf|performance|optimi[sz]\w+|breaking|incompatib\w+|reverts?|major changes)\b|^\W*change\W*$|优化|改进|变更|変更|改善/i,
  ],
  ['fix', /\bpatch changes/i],
]

/** Headings that hold notes of every kind, whatever words they use. */
const MIXED = /what['’]?s (?:new|changed)|\b(?:changes|features) (?:and|&) (?:bug ?)?fixes|^SIG /i

/** A heading of more than seven is the title of a story, and may use any word. */
const TOO_MANY_WORDS = /^(?:[^ ]* ){7}/

export function kindOfSection(name: string): Kind | null {
  if (MIXED.test(name) || TOO_MANY_WORDS.test(name)) return null
  return SECTION_KINDS.find((row) => row[1].test(name))?.[0] ?? null
}

/** The usual names of a list of notes: `Bug fixes`, `Other improvements`, `Changes in behavior`. */
const LIST_NAME =
  /^[\W_]*(?:(?:new|other|minor|major|notable|breaking|incompatible|bug|security|performance|removed|deprecated) ?){0,2}(?:fixes|fixed|features|added|changed|removed|deprecated|improvements|enhancements|deprecations|removals|documentation|portability|(?<=\w )changes|changes in behaviou?r)[\W_]*$/i

/** Whether a heading names a list of notes of one kind, rather than a part of the product or a story. */
export function isListName(name: string): boolean {
  return LIST_NAME.test(name)
}

/** What may stand before a note's first verb: a picture, and `component: `. */
const BEFORE_VERB = String.raw`^(?:\p{Extended_Pictographic}\uFE0F? ?)?(?:[\w./-]{1,30}: )?`
const VERB_KINDS: readonly (readonly [Kind, string])[] = [
  ['fix', 'fix(?:e[sd])?|resolve[sd]?|correct(?:s|ed)?|修复|修正'],
  ['feature', 'add(?:s|ed)?|introduce[sd]?|implement(?:s|ed)?|new|新增'],
  ['removal', 'remove[sd]?|drop(?:s|ped)?|移除'],
  ['deprecation', 'deprecate[sd]?|废弃'],
  ['maintenance', 'bump(?:s|ed)?|refactor(?:s|ed)?|重构'],
  ['change', 'change[sd]?|update[sd]?|upgrade[sd]?|improve[sd]?|rename[sd]?|优化'],
]
const OPENING_VERB = new RegExp(
  `${BEFORE_VERB}(?:${VERB_KINDS.map(([, verbs]) => `(${verbs})`).join('|')})(?![a-z])`,
  'iu',
)

/** The last resort, for a note whose headings and tags say nothing. */
export function kindOfWording(text: string): Kind | null {
  const match = OPENING_VERB.exec(text)
  return match && (VERB_KINDS.find((_, index) => match[index + 1])?.[0] ?? null)
}
