import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, SAMPLE, test, type RunningApp } from './app'

/** The number of changes in each clustering that survives a collection of the page's garbage. */
async function liveClusterings({ page }: RunningApp) {
  const session = await page.context().newCDPSession(page)
  // The collection that queryObjects makes by itself now and then leaves some garbage.
  await session.send('HeapProfiler.collectGarbage')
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
  test(`the page lets go of what the folder said before an edit (${view})`, async ({ launch, scratch }) => {
    const folder = scratch.copy(SAMPLE)
    const app = await launch({ folder })
    await app.menu(view)
    if (view === 'showNotes') await app.page.getByRole('region', { name: 'Outline' }).waitFor()
    await expect.poll(() => liveClusterings(app)).toHaveLength(1)
    const [before] = await liveClusterings(app)

    rmSync(join(folder, 'CHANGELOG-1.9.md'))
    // These two views hold on to one earlier state for as long as they are open.
    if (view === 'showCompare' || view === 'showNotes') {
      await expect.poll(async () => Math.min(...(await liveClusterings(app)))).toBeLessThan(before)
      await app.menu('showChanges')
    }
    await expect.poll(async () => (await liveClusterings(app)).map((size) => size < before)).toEqual([true])
  })
}
