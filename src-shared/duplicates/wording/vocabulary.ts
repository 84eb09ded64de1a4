const list = (words: string): string[] => words.trim().split(/\s+/)

/** Words that editors add and drop without changing what a note says. */
export const FILLERS = list(`
  a also an and any are as at automated backport be been being but by can cherry cherrypick could did do does
  during e.g for from had has have i.e if in into is it its may might now of on or pick picked please pr should so some
  such than that the their them then there thereby these they this those to via was were when where which while who will
  with would you your action required
`)

/** Words of changelogs in general. A note made only of these could be about anything. */
export const COMMONPLACES = list(`
  add address allow bug bugfix build cause change chore ci clean cleanup code dep dependency doc documentation
  enhancement ensure error feat feature few first fix general improve improvement initial internal latest lint
  maintenance make minor misc miscellaneous more new occur other performance readme refactor regression related
  release result security several small stability support test translation tweak typo update use various version
`)

/** The same in Chinese and Japanese, where they stand among other words without a space. */
export const UNSPACED_COMMONPLACES = list(`
  修复 修正 解决 问题 错误 缺陷 已知 若干 一些 部分 其他 其它 优化 改进 提升 性能 体验 稳定性 更新 升级 依赖 文档 版本 细节 小 和 及
  不具合 バグ 問題 軽微な 細かな いくつか その他 改善 向上 パフォーマンス 安定性 依存関係 ドキュメント
`)

/** The first word of each row stands for the rest. */
export const SYNONYMS = [
  'fix resolve solve',
  'bug issue problem',
  'update upgrade bump',
  'add introduce',
  'build built',
  'make made',
  'go golang',
  'ga stable',
  "not no never cannot don't doesn't didn't won't can't isn't aren't wasn't weren't couldn't wouldn't shouldn't",
].map(list)
