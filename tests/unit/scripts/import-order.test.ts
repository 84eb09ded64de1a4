import { ESLint } from 'eslint'
import { resolve } from 'node:path'
import typescript from 'typescript-eslint'
import { expect, it } from 'vitest'
import { LAYERS } from '../../../layers.js'

const RULE = 'notesift/import-order'

// This is the project's own configuration, less the rules that need types.
const eslint = new ESLint({
  cwd: resolve(import.meta.dirname, '../../..'),
  overrideConfig: typescript.configs.disableTypeChecked,
})

async function objections(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  expect(messages.filter(({ fatal }) => fatal)).toEqual([])
  return messages.filter(({ ruleId }) => ruleId === RULE).map(({ message }) => message)
}

it.each([
  `import { anchorOf } from '../triage/anchors'`,
  `import type { Step } from '../triage/history'`,
  `import { anchorOf } from '@shared/triage/anchors'`,
  `import '../triage/anchors'`,
  `export { anchorOf } from '../triage/anchors'`,
  `export * from '../triage/anchors'`,
  `export const later = import('../triage/anchors')`,
  `export type Step = import('../triage/history').Step`,
])('refuses an upward import: %s', async (code) => {
  expect(await objections('src-shared/model/planted.ts', code)).toEqual([
    expect.stringContaining('model may not import triage'),
  ])
})

it.each([
  ['src-renderer/views/compare/planted.ts', '../changes/changes-store', 'compare may not import changes'],
  ['src-renderer/views/changes/planted.ts', '../compare/compare-store', 'changes may not import compare'],
  ['src-renderer/app/shell/planted.ts', '../../../src-main/start', 'src-renderer may not import src-main'],
  ['src-shared/parse/readers/planted.ts', '../parse-file', 'stand above their subfolders'],
  ['src-shared/parse/notes/planted.ts', '../readers', 'notes may not import readers'],
  ['src-shared/new-folder/planted.ts', '../model/kind', 'Give new-folder its place'],
])('refuses %s an import of %s', async (file, target, reason) => {
  expect(await objections(file, `import '${target}'`)).toEqual([expect.stringContaining(reason)])
})

it('allows imports of lower folders, of neighbours, of subfolders and of packages', async () => {
  const code = ['../model/kind', './walk', './readers', 'markdown-it'].map((target) => `import '${target}'`)
  expect(await objections('src-shared/parse/planted.ts', code.join('\n'))).toEqual([])
})

it('gives each folder one place', () => {
  for (const folders of Object.values(LAYERS).map((ranks) => ranks.flat()))
    expect(folders).toEqual([...new Set(folders)])
})
