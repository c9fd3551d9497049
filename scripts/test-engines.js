// `npm run test:engines`: installs old and current browser engines, and holds our output against them.
import './build.js'
import fs from 'node:fs'
import path from 'node:path'
import { ENGINES, installEngines } from './engines.js'
import { root, run, say } from './shell.js'

installEngines(Object.keys(ENGINES))

const folder = path.join('tests', 'engines')
const testFiles = fs
  .readdirSync(path.join(root, folder))
  .filter(name => name.endsWith('.test.js'))
  .map(name => path.join(folder, name))

say('Running the engine tests (some minutes)')
// Further arguments go to the test runner, as in `npm run test:engines -- --test-name-pattern=wpe`.
const flags = ['--test', '--test-reporter=spec', '--test-concurrency=2', ...process.argv.slice(2)]
run([process.execPath, ...flags, ...testFiles], { stdio: ['ignore', 'inherit', 'inherit'] })
