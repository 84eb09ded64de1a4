/** `#12`, `#12 and #13`, `a1b2c3d`. */
const TARGETS = String.raw`(?:(?:,? and|,)? ?\(?(?:#\d+|\b(?=[a-f]*\d)[\da-f]{7,40}\b))+`
/** `Cherry-pick of #12`, `backport of PR #12 and #13`, `cherry picked from commit a1b2c3d`. */
const PICKED = new RegExp(
  String.raw`\b(?:cherry[- ]?pick|back-?port)(?:s|ed)?:?(?: of| from)?(?: pr| commit)?(${TARGETS})`,
  'i',
)
/** `Reverts #12`, `revert of PR #12`, `This reverts commit a1b2c3d`, `Revert "Add x (#12)"`, `Revert the change in #12`. */
const REVERTED = new RegExp(
  String.raw`\brevert(?:s|ed|ing)?:?(?: "[^"#]{1,200}?| (?:the )?changes? (?:made |introduced )?(?:in|from|by)| of)?(?: pr| commit)?(${TARGETS})`,
  'i',
)
const TARGET = /#(\d+)|\b([\da-f]{7})[\da-f]*/g

function targetsOf(pattern: RegExp, text: string): string[] {
  const targets = pattern.exec(text)?.[1]
  return targets ? Array.from(targets.matchAll(TARGET), (match) => match[1] ?? match[2]!) : []
}

/** The keys of the references that a text says it was picked from. */
export function pickedKeys(text: string): string[] {
  return targetsOf(PICKED, text)
}

/** The keys of the references that a text says it reverts. */
export function revertedKeys(text: string): string[] {
  return targetsOf(REVERTED, text)
}
