import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import typescript from 'typescript-eslint'
import { LAYERS } from './layers.js'
import { importOrder } from './scripts/import-order.js'

const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Node belongs to src-main.' }
const ELECTRON = { regex: '^electron(/|$)', message: 'Electron belongs to src-main.' }
const INTERFACE = { regex: '^(react|react-dom|zustand|dexie)(/|$)', message: 'This belongs to src-renderer.' }
const RAW_IPC = {
  name: 'electron',
  importNames: ['ipcMain'],
  message: 'Use handle(), which checks every call.',
}

const forbidImports = (patterns, paths = []) => ({ 'no-restricted-imports': ['error', { patterns, paths }] })
const forbidGlobals = (...names) => ({ 'no-restricted-globals': ['error', ...names] })

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results', 'tests/fixtures']),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['*.{js,ts}', 'scripts/**', 'tests/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src-*/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { notesift: { rules: { 'import-order': importOrder } } },
    rules: {
      'notesift/import-order': ['error', LAYERS],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['src-shared/**'],
    rules: {
      ...forbidImports([NODE, ELECTRON, INTERFACE]),
      ...forbidGlobals('window', 'document', 'navigator', 'indexedDB', 'localStorage', 'process', 'Buffer'),
    },
  },
  { files: ['src-main/**'], rules: forbidImports([INTERFACE], [RAW_IPC]) },
  { files: ['src-main/ipc/handle.ts'], rules: forbidImports([INTERFACE]) },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbidImports([NODE, ELECTRON]),
      ...forbidGlobals('process', 'Buffer'),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
)
