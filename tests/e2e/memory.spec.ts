import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type RunningApp } from './app'

const changelog = (...notes) => `## 1.0.0\n\n${notes.map((note) => `- ${note}\n`).join('')}`

/** The number of changes in each clustering that survives a collection of the page's garbage. */
async function liveClusterings({ page }: RunningApp) {
  const session = await page.context().newCDPSession(page)
  const prototype = await session.send('Runtime.evaluate', { expression: 'Object.prototype' })
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId,
  })
  const sizes = (all) =>
    all.flatMap((object) => (Object.hasOwn(object, 'changeOf') && object.changes?.length) || [])
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(sizes),
    arguments: [{ objectId: objects.objectId }],
    returnByValue: true,
  })
  await session.detach()
  return result.value
}

for (const view of ['showChanges', 'showDuplicates', 'showCompare', 'showNotes'] as const) {
  test(`the page lets go of what a file said before it was saved (${view})`, async ({ launch, scratch }) => {
    const folder = scratch.folder({ 'CHANGELOG.md': changelog('Added a kettle.') })
    const app = await launch({ folder })
    await app.menu(view)
    await expect.poll(() => liveClusterings(app)).toEqual([1])
    writeFileSync(join(folder, 'CHANGELOG.md'), changelog('Added a kettle.', 'Fixed the toaster.'))
    await expect.poll(() => liveClusterings(app)).toEqual([2])
  })
}
