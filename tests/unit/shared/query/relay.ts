import { reviewOf } from '../../support/review-builder'

const credit = (number, author, groups) =>
  `([#${number}](https://example.com/relay/pull/${number}), [@${author}](https://example.com/${author})) [SIG ${groups}]`

const LEAK = 'Fixed a leak of watches in the node agent'

export const relay = reviewOf({
  'CHANGELOG.md': `
# v1.10.0
### Feature
- Added the \`--drain\` flag ${credit(110, 'dev-one', 'Node and CLI')}
### Bug or Regression
- ${LEAK} ${credit(111, 'dev-two', 'Node')}
- Corrected paging of lists ${credit(1110, 'dev-two', 'API Machinery')}

# v1.10.0-alpha.1
### Deprecation
- ACTION REQUIRED: rename hosts to targets ${credit(100, 'dev-three', 'CLI')}

# v1.9.1
### Bug or Regression
- ${LEAK} ${credit(91, 'dev-two', 'Node')}

# v1.1.0
### Feature
- Began to ship
`,
})

/** Each change by the first word of its note. */
export const nameOf = ({ lead }) => lead.text.split(' ')[0]
