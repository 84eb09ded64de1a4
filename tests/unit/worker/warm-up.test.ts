import { expect, it, vi } from 'vitest'
import { discover } from '../../../src-main/folder/discover'
import { parseSource } from '../../../src-main/folder/parse-source'
import { Cache } from '../../../src-main/worker/cache'
import { FolderReader } from '../../../src-main/worker/folder-reader'
import { temporaryFolder } from '../temporary-folder'

vi.mock('../../../src-main/folder/parse-source', { spy: true })

const FILES = {
  'CHANGELOG-1.9.md': '## 1.9.0\n\n- Add a kettle.\n',
  'CHANGELOG-1.10.md': '## 1.10.0\n\n- Add a teapot.\n',
  'CHANGELOG-1.11.md': `## 1.11.0\n\n${`- Add ${'a cup and '.repeat(100)}a spoon.\n`.repeat(1100)}`,
}

/** Reads the folder, and answers which files a warm-up then parses, and what it reports. */
async function warmUp(folder, cache) {
  const report = vi.fn()
  const reader = new FolderReader(folder, { cache, fatalKeys: [], report })
  await reader.read(discover(folder, []), new Set())
  vi.clearAllMocks()
  await reader.warmUp()
  return { parsed: vi.mocked(parseSource).mock.calls.map(([{ path }]) => path), reports: report.mock.calls }
}

it('warms the parser up on the newest small file, unseen, and only if it has not run', async () => {
  const [folder, cache] = [temporaryFolder(FILES), new Cache(temporaryFolder(), 'one')]
  expect(await warmUp(folder, cache)).toEqual({ parsed: [], reports: [] })
  expect(await warmUp(folder, cache)).toEqual({ parsed: ['CHANGELOG-1.10.md'], reports: [] })
})
