/** What a note is about, whatever its project calls the section. In the order that notes are read. */
export const KINDS = [
  'security',
  'removal',
  'deprecation',
  'api',
  'feature',
  'change',
  'fix',
  'documentation',
  'maintenance',
  'known-issue',
  'other',
] as const

export type Kind = (typeof KINDS)[number]

export const KIND_LABELS: Readonly<Record<Kind, string>> = {
  security: 'Security',
  removal: 'Removal',
  deprecation: 'Deprecation',
  api: 'API change',
  feature: 'Feature',
  change: 'Change',
  fix: 'Fix',
  documentation: 'Docs',
  maintenance: 'Maintenance',
  'known-issue': 'Known issue',
  other: 'Other',
}

/** What heads a list of notes of each kind. */
export const KIND_TITLES: Readonly<Record<Kind, string>> = {
  security: 'Security',
  removal: 'Removals',
  deprecation: 'Deprecations',
  api: 'API changes',
  feature: 'Features',
  change: 'Changes',
  fix: 'Bug fixes',
  documentation: 'Documentation',
  maintenance: 'Maintenance',
  'known-issue': 'Known issues',
  other: 'Other changes',
}
