import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { trackedIn } from '../../../../src-main/folder/tracked'
import { readAdditions } from '../../../../src-main/git/hunks'
import { readCommits } from '../../../../src-main/git/commits'
import { resolveCommit } from '../../../../src-main/git/refs'
import { runGit } from '../../../../src-main/git/run-git'
import { repositoryIn } from '../../support/git-repository'
import { temporaryFolder } from '../../support/temporary-folder'
import { changelog, covered, released } from '../coverage/covered'

afterEach(() => vi.unstubAllEnvs())

function script(name, lines) {
  const path = join(temporaryFolder(), name)
  writeFileSync(path, `#!/bin/sh\n${lines}\n`, { mode: 0o755 })
  return path
}

/** A program that does nothing but leave a mark. */
function marker() {
  const mark = join(temporaryFolder(), 'mark')
  return { program: script('mark', `touch '${mark}'`), hasRun: () => existsSync(mark) }
}

/** Puts a git on the PATH that runs these lines of shell before the real one. */
function wrapGit(lines) {
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
  vi.stubEnv(
    'PATH',
    join(script('git', `${lines}\nexec '${real}' "$@"`), '..') + delimiter + process.env.PATH,
  )
}

describe.skipIf(process.platform === 'win32')('with programs of the test’s own', () => {
  test.each([
    ['core.fsmonitor', ['status']],
    ['diff.external', ['diff', 'v1.0.0']],
    ['diff.notes.command', ['diff', 'v1.0.0']],
    ['diff.notes.textconv', ['log', '--patch']],
    ['gpg.program', ['log']],
  ])('the repository’s %s is never run', async (setting, provoking) => {
    const { folder, git, commit } = released()
    commit('Add retries', {
      '.gitattributes': '*.md diff=notes\n',
      'src/a.js': '',
      'CHANGELOG.md': changelog(['Tries again.']),
    })
    const signed = git('cat-file', 'commit', 'HEAD').replace(
      '\n\n',
      '\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n',
    )
    git(
      'update-ref',
      'HEAD',
      git('hash-object', '-w', '-t', 'commit', join(temporaryFolder({ signed }), 'signed')),
    )
    const { program, hasRun } = marker()
    git('config', 'log.showSignature', 'true')
    for (const name of [setting, 'core.pager', 'pager.log']) git('config', name, program)

    expect((await covered(folder)).statuses).toEqual({ 'Add retries': 'noted' })
    expect(trackedIn(folder)('CHANGELOG.md')).toBe(true)
    expect(hasRun()).toBe(false)
    // Git left to itself does run it, so the check above can fail.
    git(...provoking)
    expect(hasRun()).toBe(true)
  })

  test.each([
    ['this git', ''],
    ['a git that does not know GIT_NO_LAZY_FETCH', 'unset GIT_NO_LAZY_FETCH'],
  ])('%s fetches nothing in a partial clone', async (_, wrapper) => {
    const source = released()
    source.commit('Add retries')
    source.git('config', 'uploadpack.allowFilter', 'true')
    const clone = repositoryIn(temporaryFolder(), { create: false })
    source.git('clone', '--filter=tree:0', pathToFileURL(source.folder).href, clone.folder)
    const { program, hasRun } = marker()
    clone.git('config', 'remote.origin.uploadpack', program)
    clone.git('config', 'protocol.file.allow', 'always')
    wrapGit(wrapper)

    await expect(covered(clone.folder)).rejects.toThrow('partial clone')
    expect(hasRun()).toBe(false)
    expect(() => clone.git('log', '--name-only')).toThrow()
    expect(hasRun()).toBe(true)
  })

  test('a repository of another user gets git’s remedy', async () => {
    const { folder } = released()
    wrapGit(
      'export GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0',
    )
    await expect(covered(folder)).rejects.toThrow(/another user owns it.*safe\.directory/)
  })

  test('cancelling ends git', async () => {
    const started = join(temporaryFolder(), 'pid')
    wrapGit(`echo $$ > '${started}.part'; mv '${started}.part' '${started}'; exec sleep 60`)
    const controller = new AbortController()
    const running = runGit({ folder: '.', signal: controller.signal }, ['version'])
    const pid = await vi.waitFor(() => Number(execFileSync('cat', [started], { stdio: 'pipe' })), 10_000)
    controller.abort(new Error('Cancelled'))
    await expect(running).rejects.toThrow('Cancelled')
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000)
  })
})

test('without git, the message says to install it', async () => {
  const { folder } = released()
  vi.stubEnv('PATH', temporaryFolder())
  await expect(covered(folder)).rejects.toThrow('Git was not found. Install it')
})

test('an inherited GIT_DIR does not lead to another repository', async () => {
  const [own, other] = [released(), released()]
  own.commit('Add retries')
  vi.stubEnv('GIT_DIR', join(other.folder, '.git'))
  expect((await covered(own.folder)).statuses).toEqual({ 'Add retries': 'unnoted' })
})

test('a revision or a path is never an option, a pattern or a shell’s word', async () => {
  const { folder, git, commit } = released()
  const out = temporaryFolder()
  for (const since of [`--output=${out}/a`, '--all', `$(touch ${out}/b)`, 'HEAD\nHEAD', 'v1.0.0..HEAD'])
    await expect(covered(folder, '1.1.0', { since })).rejects.toThrow('There is no commit')
  const hash = commit('Odd names', { '--stat': 'one\n', 'plain.md': 'two\n' })
  git('update-ref', 'refs/tags/--all', hash)
  expect(await resolveCommit({ folder }, '--all')).toBe(hash)
  expect(await readAdditions({ folder }, [hash], ['--stat', '*.md', `--output=${out}/c`])).toEqual([
    { commit: hash, path: '--stat', text: 'one\n' },
  ])
  expect(readdirSync(out)).toEqual([])
})

test('settings that change what git prints do not change what is read', async () => {
  const { folder, git, commit } = released()
  commit('', {}, '--allow-empty-message')
  const tip = commit('Café\n\nSecond line', { 'src/main.js': null, 'src/naïve one.js': '' })
  const plain = await readCommits({ folder }, { tip })
  const settings = {
    'color.ui': 'always',
    'diff.renames': 'copies',
    'log.showRoot': 'false',
    'log.decorate': 'full',
    'i18n.logOutputEncoding': 'latin1',
    'format.pretty': 'oneline',
  }
  for (const setting of Object.entries(settings)) git('config', ...setting)
  expect(await readCommits({ folder }, { tip })).toEqual(plain)
  expect(
    plain.map(({ subject, body, files }) => [
      subject,
      body,
      files.map(({ status, path }) => `${status} ${path}`),
    ]),
  ).toEqual([
    ['Café', 'Second line', ['deleted src/main.js', 'added src/naïve one.js']],
    ['', '', []],
    ['Start', '', ['added CHANGELOG.md', 'added src/main.js']],
  ])
})
