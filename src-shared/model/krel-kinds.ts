import type { Kind } from './kind'

interface KrelKind {
  readonly label: string
  readonly heading: string
  readonly kind: Kind
}

/** krel, Kubernetes' release tool, files a note under the first of its labels in this order. */
const KREL_KINDS: readonly KrelKind[] = [
  { label: 'deprecation', heading: 'Deprecation', kind: 'deprecation' },
  { label: 'api-change', heading: 'API Change', kind: 'api' },
  { label: 'feature', heading: 'Feature', kind: 'feature' },
  { label: 'design', heading: 'Design', kind: 'change' },
  { label: 'documentation', heading: 'Documentation', kind: 'documentation' },
  { label: 'failing-test', heading: 'Failing Test', kind: 'maintenance' },
  { label: 'bug', heading: 'Bug or Regression', kind: 'fix' },
  { label: 'regression', heading: 'Bug or Regression', kind: 'fix' },
  { label: 'cleanup', heading: 'Other (Cleanup or Flake)', kind: 'maintenance' },
  { label: 'flake', heading: 'Other (Cleanup or Flake)', kind: 'maintenance' },
]

const UNCATEGORIZED = { heading: 'Uncategorized', kind: 'other' } as const

/** Where a note with these labels belongs. People edit them by hand, so case and spacing do not count. */
export function filingOf(labels: readonly unknown[]): Omit<KrelKind, 'label'> {
  const given = new Set(labels.map((label) => typeof label === 'string' && label.trim().toLowerCase()))
  return KREL_KINDS.find(({ label }) => given.has(label)) ?? UNCATEGORIZED
}
