export interface MenuCommand {
  readonly label: string
  /** In the notation of the renderer's key bindings: `$mod` is Command on macOS and Control elsewhere. */
  readonly keys?: string
}

/** The commands that the native menus offer. The renderer runs them, and handles their keys. */
export const MENU_COMMANDS = {
  openFolder: { label: 'Open folder…', keys: '$mod+o' },
  openSample: { label: 'Open the sample' },
  closeFolder: { label: 'Close folder' },
  importTriage: { label: 'Import triage…' },
  exportTriage: { label: 'Export triage…' },
  importMaps: { label: 'Import krel maps…' },
  undo: { label: 'Undo', keys: '$mod+z' },
  redo: { label: 'Redo', keys: '$mod+Shift+z' },
  find: { label: 'Find', keys: '$mod+f' },
  replace: { label: 'Find and replace in the draft…', keys: '$mod+Shift+h' },
  fixStyle: { label: 'Fix the draft’s style…', keys: '$mod+Shift+f' },
  showChanges: { label: 'Changes', keys: '$mod+1' },
  showDuplicates: { label: 'Duplicates', keys: '$mod+2' },
  showCompare: { label: 'Compare', keys: '$mod+3' },
  showNotes: { label: 'Notes', keys: '$mod+4' },
  showBackports: { label: 'Backports', keys: '$mod+5' },
  toggleOverview: { label: 'Show or hide the overview', keys: '$mod+i' },
  showFiles: { label: 'Files and problems' },
  showHistory: { label: 'Triage history' },
  showPalette: { label: 'Command palette', keys: '$mod+k' },
  showKeys: { label: 'Keyboard shortcuts' },
} as const satisfies Record<string, MenuCommand>

export type MenuCommandId = keyof typeof MENU_COMMANDS
