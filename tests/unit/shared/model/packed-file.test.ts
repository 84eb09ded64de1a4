import { unreadFile } from '@shared/model/file'
import { packFile, unpackFile } from '@shared/model/packed-file'
import { parseFile } from '@shared/parse/parse-file'
import fc from 'fast-check'
import { expect, it } from 'vitest'

const text = fc.oneof(
  fc.constantFrom('', 'null', 'true', '[]', '["node"]', 'node'),
  fc.string({ unit: 'binary' }),
)
const texts = fc.array(text, { maxLength: 2 })
const fields = {
  digest: text,
  section: texts,
  kind: fc.constantFrom('fix', 'other'),
  prose: fc.boolean(),
  text,
  markdown: text,
  refs: fc.array(
    fc.record({ type: fc.constant('pull'), id: text, url: fc.option(text), credited: fc.boolean() }),
  ),
  authors: texts,
  groups: texts,
  actionRequired: fc.boolean(),
  advisory: fc.option(fc.record({ id: text, rating: fc.option(text), affected: texts, fixed: texts }), {
    nil: undefined,
  }),
  line: fc.nat(),
  endLine: fc.nat(),
}

it('gives back any file, even one whose text spells another field as JSON', () => {
  const release = fc.record({ version: fc.option(text), entries: fc.array(fc.record(fields)) })
  fc.assert(
    fc.property(fc.array(release, { maxLength: 3 }), (releases) => {
      const file = { ...unreadFile('CHANGELOG.md', 'refused', 'Too long.'), releases }
      expect(unpackFile(packFile(file))).toEqual(file)
    }),
  )
})

it('holds a repeated note once', () => {
  const note = '- Fixed a deadlock in the journal. (#12)\n'
  const file = parseFile('CHANGELOG.md', `## 1.1.0\n\n${note}\n## 1.0.1\n\n${note}`)
  const json = packFile(file)
  expect(json.match(/deadlock/g)).toHaveLength(1)
  expect(unpackFile(json)).toEqual(file)
})
