import { finish } from '@shared/base/steps'
import { buildCatalog } from '@shared/catalog/build-catalog'
import { findLinks, findLinksInSteps } from '@shared/duplicates/find-links'
import { LinkMemory } from '@shared/duplicates/link-memory'
import { Groups } from '@shared/duplicates/linking/groups'
import { parseFile } from '@shared/parse/parse-file'
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { branchFiles, credit } from './branch-files'
import { link, linkFiles } from './linked'

const WORDS =
  'fixed Revert updated enabled disabled the to uploader mirror tunnel socket AWS 1.2 1.3 #3 上传文件 constructor'
const note = fc
  .tuple(fc.array(fc.constantFrom(...WORDS.split(' ')), { minLength: 1, maxLength: 7 }), fc.option(fc.nat(6)))
  .map(([words, number]) => `${words.join(' ')} ${number === null ? '' : credit(number)}`)
const releases = fc.dictionary(
  fc.constantFrom('1.3.1', '1.4.0', '1.4.1', '1.5.0-rc.1', '1.5.0'),
  fc.array(note, { maxLength: 6 }),
)
const OPTIONS = { folder: '/relay', settings: [] }
const parseProject = (name, each) =>
  Object.entries(branchFiles(each)).map(([path, text]) => parseFile(`${name}/${path}`, text))
const summary = (changes) => changes.map((change) => [change.id, change.entries.map((entry) => entry.id)])

describe('linking', () => {
  it('gives what a first run gives, whatever was linked before', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), releases), { maxLength: 6 }), (saves) => {
        const [projects, memory] = [new Map(), new LinkMemory()]
        for (const [name, each] of saves) {
          projects.set(name, parseProject(name, each))
          const catalog = buildCatalog([...projects.values()].flat(), OPTIONS)
          expect(finish(findLinksInSteps(catalog, memory))).toEqual(findLinks(catalog))
        }
      }),
      { numRuns: 40 },
    )
  })

  it('weighs again only the project that has changed', () => {
    const [a, b, saved] = ['a', 'b', 'a'].map((name) =>
      parseProject(name, { '1.5.0': ['Added a dark theme'] }),
    )
    const memory = new LinkMemory()
    finish(findLinksInSteps(buildCatalog([...a, ...b], OPTIONS), memory))
    const weighed = buildCatalog([...saved, ...b], OPTIONS).projects.filter((project) => {
      const link = vi.fn()
      memory.linksOf(project, new Groups(2), link)
      return link.mock.calls.length > 0
    })
    expect(weighed.map(({ name }) => name)).toEqual(['a'])
  })

  it('leaves a project’s changes and their ids alone when another project is added', () => {
    fc.assert(
      fc.property(releases, fc.array(note), (own, foreign) => {
        const inFolder = Object.entries(branchFiles(own)).map(([path, text]) => [`relay/${path}`, text])
        const other = `## 9.0.0\n\n${foreign.map((text) => `- ${text.replace(/\(\[.*/, '')}\n`).join('')}`
        const alone = linkFiles(Object.fromEntries(inFolder))
        const beside = linkFiles({ 'agent/CHANGELOG.md': other, ...Object.fromEntries(inFolder) })
        const kept = beside.changes.filter((change) => change.lead.file.startsWith('relay/'))
        expect(summary(kept)).toEqual(summary(alone.changes))
      }),
    )
  })

  it('keeps a change’s id when a later release repeats it', () => {
    const first = { '1.5.0-rc.1': [`Added a dark theme ${credit(11)}`] }
    const ids = (each) => link(each).changes.map((change) => change.id)
    expect(ids({ ...first, '1.5.0': [`The theme can be dark ${credit(11)}`] })).toEqual(ids(first))
  })

  it('keeps thousands of near-identical bumps apart, in one chain', () => {
    const bumps = Array.from({ length: 3000 }, (_, step) => `The bundled zlib is updated to 1.${step}.0`)
    const { changes, suggestions, relations } = link({ '1.5.0': bumps })
    expect([changes.length, suggestions.length, relations.length]).toEqual([3000, 0, 2999])
  })
})
