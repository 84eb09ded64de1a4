export const credit = (number, author = 'dev-one') =>
  `([#${number}](https://github.com/acme/relay/pull/${number}), [@${author}](https://github.com/${author}))`

/** Two branches, with a backport, a chain of bumps, a revert, a placeholder, an advisory and a misfiled urgent note. */
export const BRANCHES = {
  'CHANGELOG-1.1.md': `# v1.1.1

## Changelog since v1.1.0

### CVE-2030-1234: Crafted frames exhaust the broker's memory

A client can send frames that are never freed.

**Affected Versions**:
  - relay v1.1.0

**Fixed Versions**:
  - relay v1.1.1

### Bug fixes

- Fixed a deadlock when the journal rotates during shutdown. ${credit(111)}
- Stopped the Windows service from ignoring its proxy setting. ${credit(112)}

# v1.1.0

### Features

- Added the first dashboard. ${credit(100)}
`,
  'CHANGELOG-1.2.md': `# v1.2.0

## Changelog since v1.1.0

### Features

- Added batching to the HTTP sink. ${credit(201)} [SIG Sinks]
- Added a \`--dry-run\` flag, as in:

  \`\`\`sh
  relay send --dry-run
  \`\`\`

  ${credit(202, 'dev-two')} [SIG CLI and Sinks]
- Enabled speculative prefetching of queue segments by default. ${credit(203)}
- Revert "Enabled speculative prefetching of queue segments by default." ${credit(204)}
- Relay is now built with Go 1.22.4. ${credit(205)}
- Relay is now built with Go 1.22.5. ${credit(206)}

### Bug fixes

- Fixed a deadlock when the journal rotates during shutdown. ${credit(210)}
- ACTION REQUIRED: tokens issued before 1.0 are refused, so issue new ones. ${credit(211)}
- NONE ${credit(212)}

## Dependencies

### Changed

- example.com/queue: v1.0.0 → v1.1.0

# v1.2.0-beta.1

## Changelog since v1.1.0

### Features

- Add batching to HTTP sink ${credit(201)} [SIG Sinks]
- Exposed retry counts as a metric. ${credit(207)}
`,
}

export const MONOREPO = {
  'packages/cli/CHANGELOG.md': `# @acme/cli\n\n## 2.0.0\n\n### Minor Changes\n\n- a1b2c3d: Shipped as an ES module from now on\n- b2c3d4e: Added a watch mode\n\n## 1.0.0\n\n- c3d4e5f: First release\n`,
  'packages/core/CHANGELOG.md': `# @acme/core\n\n## 5.1.0\n\n### Minor Changes\n\n- a1b2c3d: Shipped as an ES module from now on\n- d4e5f6a: Exported the scheduler, see [its guide](./docs/scheduler.md)\n`,
  'packages/lint/CHANGELOG.md': `# @acme/lint\n\n## 0.3.0\n\n- e5f6a7b: Added a rule for unused imports\n`,
}
