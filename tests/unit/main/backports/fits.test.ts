import { expect, test } from 'vitest'
import { repositoryIn } from '../../support/git-repository'
import { temporaryFolder } from '../../support/temporary-folder'
import { matrixOf } from './branched'

const FIX = 'Fix a crash in the parser'
const parser = (...middle) =>
  [
    'export function parse(source, options) {',
    '  const tokens = tokenize(source, options.dialect)',
    ...middle,
    '  return buildTree(tokens, options.maximumDepth)',
    '}',
    '',
  ].join('\n')
const GUARD = '  if (tokens.length === 0) return emptyTree(options)'
const OTHER = ['export const lex = (text) => text.split(SEPARATORS)', 'export const size = 4', ''].join('\n')
const REWRITTEN = 'export const parse = (source) => new Parser(source).run()\n'
const modules = (version) => `module relay\n\nrequire (\n\tyaml v${version}\n)\n`

/** The default branch's cell for work on a release branch, once each has changed these files. */
async function onDefault(subject, older, newer) {
  const { folder, git, commit } = repositoryIn(temporaryFolder())
  commit('Start', {
    'src/parser.js': parser(),
    'go.mod': modules('2.1.0'),
    'build/pins.mk': 'GO := 1.24.1\n',
  })
  git('switch', '--quiet', '--create', 'release-1.0')
  commit(subject, older)
  git('switch', '--quiet', 'main')
  // Much else comes with the change, so that no patch or subject shows a copy.
  const much = Array.from({ length: 9 }, (_, at) => `export const option${at} = readOption(${at})\n`).join('')
  commit('Rework the engine', { ...newer, 'src/options.js': much })
  const { state, reason } = (await matrixOf(folder)).row(subject).cells[1]
  return `${state}: ${reason}`
}

test.each([
  ['still has the code', {}, /^missing/],
  ['has the code with other line ends', { 'src/parser.js': parser().replaceAll('\n', '\r\n') }, /^missing/],
  ['has the code in another folder', { 'src/parser.js': null, 'lib/core/parser.js': parser() }, /^missing/],
  ['has the code under another name', { 'src/parser.js': null, 'src/reader.js': parser() }, /^missing/],
  ['has the new line only elsewhere', { 'src/parser.js': `${parser()}${OTHER}${GUARD}\n` }, /^missing/],
  [
    'has its lines',
    { 'src/parser.js': parser('  // Nothing to read.', GUARD) },
    /^not-applicable.*has its lines/,
  ],
  ['has rewritten the code', { 'src/parser.js': REWRITTEN }, /^not-applicable.*different here/],
])('a fix for an older branch, where the newer one %s', async (_, newer, expected) => {
  expect(await onDefault(FIX, { 'src/parser.js': parser(GUARD) }, newer)).toMatch(expected)
})

test('a vulnerability stays a hole where the code was rewritten', async () => {
  const [older, newer] = [{ 'src/parser.js': parser(GUARD) }, { 'src/parser.js': REWRITTEN }]
  expect(await onDefault('Fix CVE-2025-0001 in the parser', older, newer)).toMatch(/^missing/)
})

test('a change of comments is no hole', async () => {
  expect(await onDefault(FIX, { 'src/parser.js': parser('  // It may be empty.') }, {})).toContain(
    'only comments',
  )
})

test.each([
  ['2.1.0', /^missing/],
  ['2.2.0', /^missing/],
  ['2.10.0', /^not-applicable.*later ones/],
])('a security bump to 2.3.0, where the newer branch has %s', async (version, expected) => {
  const [older, newer] = [{ 'go.mod': modules('2.3.0') }, { 'go.mod': modules(version) }]
  expect(await onDefault('Address CVE-2025-0002', older, newer)).toMatch(expected)
})

test('a version that is pinned among the sources is compared too', async () => {
  const [older, newer] = [{ 'build/pins.mk': 'GO := 1.24.9\n' }, { 'build/pins.mk': 'GO := 1.26.0\n' }]
  expect(await onDefault('Address CVE-2025-0003', older, newer)).toContain('later ones')
})
