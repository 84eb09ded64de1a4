import { join } from 'node:path'
import { expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'
import { describeCatalog } from './describe-catalog'
import { FIXTURE_NAMES, FIXTURES, inputOf } from './fixtures'

it.each(FIXTURE_NAMES)('reads the %s case as its expected.txt says', async (name) => {
  await expect(describeCatalog(catalogOf(inputOf(name)))).toMatchFileSnapshot(
    join(FIXTURES, name, 'expected.txt'),
  )
})
