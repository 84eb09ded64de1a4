import { changeset, monorepo } from './unit/support/fragment-text'

const PARTS = ['telemetry', 'billing', 'identity', 'storage', 'search', 'routing', 'uploads', 'reports']
const LONG_TAIL = 'adapter-for-the-legacy-enterprise-integration-gateway-with-retries'
const REPOSITORY = 'https://example.com/acme/platform'
const LONG_GROUP = 'observability-and-site-reliability-engineering-working-group'
const LONG_AUTHOR = 'dev-with-a-handle-as-long-as-is-allowed'

/** The name of the package at a place. Every other one is long, with what tells it apart at its end. */
export function packageName(place: number) {
  const tail = place % 2 === 0 ? `${LONG_TAIL}-` : ''
  return `@acme-platform/${PARTS[place % PARTS.length]}-${tail}${String(place).padStart(3, '0')}`
}

const pull = (number) => `[#${number}](${REPOSITORY}/pull/${number})`
const note = (text, ...pulls) =>
  `- ${text} (${pulls.map(pull).join(', ')}, [@${LONG_AUTHOR}](https://example.com/${LONG_AUTHOR}))`

function changelog(place: number) {
  const part = `${PARTS[place % PARTS.length]}${place}`
  const leak = (where) =>
    `Fixed a socket leak in the ${where} when a ${part} mirror closes an idle tunnel during replication.`
  const own = 1000 + place * 10
  return `# ${packageName(place)}

## 2.1.0 - 2025-03-${String(1 + (place % 28)).padStart(2, '0')}

### Minor Changes

${note('Every package now needs Node 22, and ships only as an ES module.', 900)}
${note(`**${LONG_GROUP}:** Added \`--${part}-${LONG_TAIL}\`.`, own, own + 1, own + 2, own + 3)}

### Patch Changes

${note(leak('uploader'), own + 4)}

## 2.0.1 - 2025-03-29

### Patch Changes

${note(leak('sender'), own + 5)}

## 2.0.0-nightly.20241105.with-a-long-build-name - 2024-11-05

### Major Changes

${note(`Removed the callback form of \`${part}.open\`.`, own + 6)}
`
}

/**
 * The files of a Changesets monorepo with many packages and long names. All the packages share one change in 2.1.0,
 * so they were released together, and one pending changeset names them all.
 */
export function bigMonorepo(total = 200): Record<string, string> {
  const names = Array.from({ length: total }, (_, place) => packageName(place))
  return {
    ...monorepo(Object.fromEntries(names.map((name) => [name, { version: '2.1.0' }]))),
    ...Object.fromEntries(
      names.map((name, place) => [`packages/${name.split('/')[1]}/CHANGELOG.md`, changelog(place)]),
    ),
    '.changeset/every-package.md': changeset(
      Object.fromEntries(names.map((name) => [name, 'patch'])),
      'Publish every package with its provenance.',
    ),
    [`.changeset/${LONG_TAIL}.md`]: changeset({ [names[0]]: 'minor' }, `Retry in \`${LONG_TAIL}\`.`),
  }
}
