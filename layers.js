// Which folder may import which. ESLint holds this order, through scripts/import-order.js.
//
// Each line orders the subfolders of one folder, lowest first. A subfolder may import only those before it, and
// those that share a list may not import each other. The files that stand directly in a folder may import all of
// its subfolders, and are imported by none of them.
export const LAYERS = {
  '.': ['src-shared', ['src-main', 'src-renderer']],

  'src-shared': [
    'base',
    'model',
    'markup',
    'parse',
    'lineage',
    'catalog',
    'duplicates',
    'triage',
    'fragments',
    'names',
    'query',
    ['compare', 'coverage'],
    'notes',
    'backports',
    'overview',
  ],
  'src-shared/parse': [['dates', 'file-names'], 'blocks', 'notes', 'releases', ['conventions', 'readers']],
  'src-shared/duplicates': [
    'clustering',
    'wording',
    'evidence',
    ['objections', 'signals'],
    'linking',
    'relations',
  ],
  'src-shared/fragments': ['reading', ['towncrier', 'changesets', 'changie', 'next']],
  'src-shared/coverage': [['question', 'work'], ['evidence', 'routine'], 'assess', 'triage'],
  'src-shared/names': [
    'name',
    'grammar',
    ['non-names', 'shapes', 'events'],
    'reading',
    ['history', 'commands', 'uses'],
  ],
  'src-shared/notes': ['document', 'scope', 'compose', 'habits', 'krel', ['formats', 'lint'], 'writing'],
  'src-shared/notes/writing': ['plan', 'syntax', 'style', ['section', 'tools']],
  'src-shared/backports': ['branches', 'history', 'evidence', 'tracing', 'excuses', 'matrix', 'output'],

  'src-main': [
    'disk',
    'git',
    'folder',
    'coverage',
    'backports',
    'uses',
    'worker',
    'workspace',
    'export',
    ['cli', 'page'],
    'ipc',
    'window',
  ],

  'src-renderer': ['base', 'state', 'parts', 'views', 'app'],
  'src-renderer/base': [['bridge', 'styles', 'notices', 'dialogs', 'slices'], 'controls', 'commands'],
  'src-renderer/state': [['preferences', 'database'], 'triage', 'workspace', ['navigation', 'repository']],
  'src-renderer/parts': [['panes', 'decisions', 'versions'], 'editing', ['search', 'detail'], 'selection'],
  'src-renderer/views': [['changes', 'duplicates', 'compare', 'notes', 'backports']],
  'src-renderer/views/notes': ['draft', 'lint', ['coverage', 'outline', 'preview', 'settings', 'write']],
  'src-renderer/app': [
    ['triage', 'files', 'overview'],
    ['loading', 'shell'],
  ],
}
