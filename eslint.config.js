import fs from 'node:fs'
import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** Imports run down this list, and never up. */
const LAYERS = [['hosts'], ['output', 'audit'], ['site'], ['readers'], ['text'], ['core']]
const HOSTS = fs.readdirSync(new URL('pkg/hosts', import.meta.url))

const ENTRIES = fs.readdirSync(new URL('pkg', import.meta.url)).flatMap(name => /^(.+)\.ts$/.exec(name)?.[1] ?? [])

/** Keeps the files of a folder of `pkg/` from importing these folders, or an entry. */
function forbid(folder, others, message) {
  const toTop = `(\\.\\.\\u002F){${folder.split('/').length},}`
  const pattern = `^(\\.\\.\\u002F)+(${others.join('|')})\\u002F|^${toTop}(${ENTRIES.join('|')})\\.js$`
  const selector = `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${pattern}/]`
  return { files: [`pkg/${folder}/**`], rules: { 'no-restricted-syntax': ['error', { selector, message }] } }
}

const direction = [
  ...LAYERS.slice(1).flatMap((folders, index) =>
    folders.map(folder =>
      forbid(folder, LAYERS.slice(0, index + 1).flat(), 'Imports run down the layers of pkg/, and never up.')
    )
  ),
  ...HOSTS.map(host =>
    forbid(
      `hosts/${host}`,
      ['hosts', ...HOSTS.filter(other => other !== host && other !== 'shared')],
      'No host imports another.'
    )
  )
]

export default defineConfig(
  globalIgnores(['pkg/dist', 'pkg/wasm', 'pkg/core/generated.ts', 'www/dist', 'target', 'fuzz']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // The page tests hand functions to the browser.
  { files: ['tests/demo/**', 'tests/audit/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.ts', '**/*.cts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }]
    }
  },
  direction,
  {
    files: ['**/*.cts'],
    rules: { '@typescript-eslint/no-require-imports': 'off', '@typescript-eslint/no-namespace': 'off' }
  }
)
