import { kindOfWording } from '../../parse/notes/kinds'
import type { ExcuseRule } from './excuse'

/** Only fixes go back to older branches. What is filed as something else counts once it has gone back to one. */
export const noFix: ExcuseRule =
  () =>
  ({ kind, text, isHole, branch, trail: { sightings, works } }) => {
    if (isHole || kind === 'fix' || kind === 'security' || sightings.has(branch)) return null
    if (kind === 'feature') return 'A feature does not go back to older branches.'
    return works.length > 1 || kindOfWording(text) === 'fix' ? null : 'Nothing shows that it is a fix.'
  }
