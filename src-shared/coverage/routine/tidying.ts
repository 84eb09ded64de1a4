import type { RoutineRule } from './rule'

const UPKEEP = [
  // `Fix typo`, `Appease the linter`, `Fix a flaky test`, `Refactor the parser`.
  /\b(?:typos?|spelling|lint(?:ers?|ing)?|gofmt|rustfmt|ruff|mypy|pyright|rubocop|clippy|reformat\w*|flak(?:y|e|iness)|refactor\w*|moderni[sz]e|readability|trivial|TODOs?|copyright|(?:go|java)doc|docstrings?)\b/i,
  // `Remove unused imports`, `Drop dead code`.
  /\b(?:unused|unnecessary|redundant|dead) (?:code|comments?|imports?|variables?|functions?|methods?)\b(?! elimination)/i,
  // `parser: add more tests`, `Update the documentation of retries`, `Fix a comment`.
  /(?<=^|: )(?:add|fix|update|improve|clarify|correct)\w{0,2}(?: (?:an?|the|more|some|missing|unit|regression))* (?:tests?(?: cases?)?|benchmarks?|comments?|docs|documentation)(?=$| (?:for|of|on|in|about|to|that)\b)/i,
]

export const tidying: RoutineRule = {
  reasonFor: ({ subject }) => {
    const words = UPKEEP.find((pattern) => pattern.test(subject))?.exec(subject)?.[0]
    return words ? `Its subject speaks of upkeep: “${words.toLowerCase()}”.` : null
  },
}
