import { fragmentFile, readFragment } from '@shared/fragments/reading/files'
import { expect, it } from 'vitest'
import { FolderRepository } from '../../../../src-main/folder/repository'
import { temporaryFolder } from '../../support/temporary-folder'

it.each([
  ['is in an older encoding', Buffer.from('Fix the café sign.', 'latin1'), 1],
  ['shows the replacement character on purpose', 'Show bad bytes as \uFFFD.', 0],
])('counts the warnings on a fragment that %s', (_name, content, warnings) => {
  const repository = new FolderRepository(temporaryFolder({ '1.md': content }), new Map(), () => false)
  const file = readFragment(repository, '1.md', (text) => fragmentFile('1.md', text, {}, []))
  expect(file.status).toBe('read')
  expect(file.diagnostics).toHaveLength(warnings)
})
