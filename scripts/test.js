// `npm test`: sets up what is missing, then runs every check and test but those of `npm run test:engines`.
import './build.js'
import fs from 'node:fs'
import path from 'node:path'
import { installEngines } from './engines.js'
import { root, run, say } from './shell.js'
import { installRustTools } from './toolchain.js'

installRustTools()
installEngines()

const testFiles = fs
  .readdirSync(path.join(root, 'tests'), { recursive: true, encoding: 'utf8' })
  .filter(name => name.endsWith('.test.js') && !name.startsWith(`engines${path.sep}`))
  .map(name => path.join('tests', name))

const CLIPPY = ['cargo', 'clippy', '--quiet', '--locked']
const DENY = ['--', '-D', 'warnings']

/** @type {[string, ...string[][]][]} */
const STEPS = [
  [
    'Checking the formatting',
    ['cargo', 'fmt', '--all', '--check'],
    ['npx', 'prettier', '--check', '--log-level=warn', '.']
  ],
  [
    'Running clippy (a minute or two the first time)',
    [...CLIPPY, '--workspace', '--all-targets', ...DENY],
    [...CLIPPY, '--target', 'wasm32-unknown-unknown', ...DENY]
  ],
  ['Running ESLint and tsc', ['npx', 'eslint', '.'], ['npx', 'tsc', '-p', '.'], ['npx', 'tsc', '-p', 'www']],
  ['Running the Rust tests', ['cargo', 'test', '--quiet', '--locked']],
  [
    'Running the package and page tests',
    [process.execPath, '--test', '--test-reporter=spec', '--test-concurrency=2', ...testFiles]
  ]
]

for (const [title, ...commands] of STEPS) {
  say(title)
  for (const command of commands) run(command, { stdio: ['ignore', 'inherit', 'inherit'] })
}
