// Runs the test files of some folders of tests/, two at a time.
import fs from 'node:fs'
import path from 'node:path'
import { root, run } from './shell.js'

/**
 * Node takes the files in alphabetical order. The script's arguments go to it, as in
 * `npm run test:engines -- --test-name-pattern=wpe`.
 * @param {(folder: string) => boolean} isWanted
 */
export function runTests(isWanted) {
  const files = fs
    .readdirSync(path.join(root, 'tests'), { recursive: true, encoding: 'utf8' })
    .filter(name => name.endsWith('.test.js') && isWanted(path.dirname(name)))
    .map(name => path.join('tests', name))
  const flags = ['--test', '--test-reporter=spec', '--test-concurrency=2', ...process.argv.slice(2)]
  run([process.execPath, ...flags, ...files], { stdio: ['ignore', 'inherit', 'inherit'] })
}
