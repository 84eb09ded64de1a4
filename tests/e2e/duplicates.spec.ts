import { branchFiles, credit } from '../unit/shared/duplicates/branch-files'
import { expect, test } from './app'

/** Each pair differs in one telling word, which leaves it to a person. */
const PAIRS = [
  [
    'Fixed a socket leak in the uploader when a mirror closes an idle tunnel during nightly replication',
    'uploader',
    'sender',
  ],
  [
    'Kept hidden files out of archive listings that the indexer writes for remote storage buckets',
    'indexer',
    'crawler',
  ],
  ['The scheduler honours quiet hours after daylight saving shifts local clocks', 'scheduler', 'planner'],
  [
    'Thumbnails of rotated photos keep their orientation inside shared albums and public galleries',
    'photos',
    'pictures',
  ],
]
const MERGED = 'Invoices round half cents upward for every currency'
const FILES = branchFiles({
  '1.3.1': [`${PAIRS[3][0]} ${credit(33)}`, `${MERGED} ${credit(42)}`],
  '1.4.2': [
    ...PAIRS.slice(0, 3).map(([text], at) => `${text} ${credit(30 + at)}`),
    `${MERGED} ${credit(41)}`,
  ],
  '1.5.0': [
    ...PAIRS.map(([text, word, other], at) => `${text.replace(word, other)} ${credit(20 + at)}`),
    `${MERGED} again ${credit(40)}`,
  ],
})

async function openInbox(launch, scratch) {
  const app = await launch({ folder: scratch.folder(FILES) })
  const { page } = app
  await expect(page.getByTestId('found')).toHaveText('9 changes')
  await page.keyboard.press('ControlOrMeta+2')
  const rows = page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option')
  await expect(rows).toHaveCount(4)
  const shown = page.getByRole('region', { name: 'Suggestion' })
  const textOn = (side) => shown.locator('.member-text').nth(side).innerText()
  return { app, page, keyboard: page.keyboard, rows, shown, textOn }
}

test('a queue is cleared by keyboard alone, and stays cleared', async ({ launch, scratch }) => {
  const { app, page, keyboard, rows, shown, textOn } = await openInbox(launch, scratch)
  await expect(shown).toContainText(/Backport: same author, \d+% the same wording; but one says “\w+”/)
  await expect(shown.locator('del')).toHaveCount(1)
  await expect(page.getByText('0 of 4 settled')).toBeVisible()

  const skipped = await textOn(1)
  await keyboard.press('s')
  await expect(rows.last()).toContainText(`Skipped${skipped}`)

  const [older, newer] = [await textOn(0), await textOn(1)]
  await keyboard.press('1')
  await expect(page.getByText('1 of 4 settled')).toBeVisible()

  const apart = [await textOn(0), await textOn(1)]
  await keyboard.press('n')
  await expect(rows).toHaveCount(2)

  await keyboard.press('r')
  await keyboard.press('ControlOrMeta+a')
  await keyboard.type('Said in my own words')
  await keyboard.press('Enter')
  await expect(rows).toHaveCount(1)

  await expect(shown).toContainText(skipped)
  await keyboard.press('y')
  await expect(page.getByRole('heading', { name: 'No suggestions left' })).toBeVisible()
  await expect(page.getByText('4 of 4 settled')).toBeVisible()

  await app.saved()
  const reopened = await app.restart()
  await expect(reopened.page.getByText('4 of 4 settled')).toBeVisible()
  await reopened.page.keyboard.press('ControlOrMeta+1')
  await expect(reopened.page.getByTestId('found')).toHaveText('6 changes')
  for (const text of [older, ...apart, 'Said in my own words', skipped])
    await expect(reopened.grid).toContainText(text)
  await expect(reopened.grid).not.toContainText(newer)
})

test('undo brings a suggestion back, and shows it', async ({ launch, scratch }) => {
  const { keyboard, rows, shown, textOn } = await openInbox(launch, scratch)
  await keyboard.press('j')
  const judged = await textOn(1)
  await keyboard.press('n')
  await keyboard.press('End')
  await expect(rows).toHaveCount(3)
  await keyboard.press('ControlOrMeta+z')
  await expect(rows).toHaveCount(4)
  await expect(shown).toContainText(judged)
})

test('a version narrows the queue, its progress and a bulk accept, which is one step of undo', async ({
  launch,
  scratch,
}) => {
  const { page, keyboard, rows } = await openInbox(launch, scratch)
  const versions = page.getByRole('combobox', { name: 'Version' })
  await versions.selectOption({ label: '1.3 (1)' })
  await expect(rows).toHaveCount(1)
  await versions.selectOption({ label: 'All versions' })
  await expect(rows).toHaveCount(4)
  await keyboard.press('/')
  await keyboard.type('version:1.4.2 ')
  await keyboard.press('Enter')
  await expect(page.getByText('0 of 3 settled')).toBeVisible()

  await keyboard.press('b')
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('button', { name: 'Accept 0 suggestions' })).toBeDisabled()
  await dialog.getByRole('slider').press('Home')
  await expect(dialog.getByRole('listitem')).toHaveCount(3)
  await dialog.getByRole('checkbox').first().uncheck()
  await dialog.getByRole('button', { name: 'Accept 2 suggestions' }).press('Enter')
  await expect(page.getByText('2 of 3 settled')).toBeVisible()

  await keyboard.press('ControlOrMeta+z')
  await expect(rows).toHaveCount(3)
})

test('an automatic merge shows its weakest link, loses an entry and is confirmed', async ({
  launch,
  scratch,
}) => {
  const { page, keyboard } = await openInbox(launch, scratch)
  await keyboard.press('m')
  const merge = page.getByRole('region', { name: 'Automatic merge' })
  await expect(merge).toContainText(/Weakest link\. Backport: same author, 9\d% the same wording/)
  await keyboard.press('ArrowRight')
  await expect(merge.locator('article[aria-current]')).toHaveAccessibleName('1.5.0')

  await keyboard.press('n')
  await expect(merge.getByRole('heading')).toHaveText(['1.3.1', '1.4.2'])
  await keyboard.press('y')
  await expect(page.getByRole('heading', { name: 'No automatic merges to check' })).toBeVisible()

  await keyboard.press('m')
  await expect(page.getByText('0 of 4 settled')).toBeVisible()
  await keyboard.press('ControlOrMeta+1')
  await expect(page.getByTestId('found')).toHaveText('10 changes')
})
