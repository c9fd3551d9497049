// What the set-up scripts share. They run before `npm ci`, so they use Node's own modules alone.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/**
 * Progress goes to standard error, which keeps `npm pack --json` and `npm start` pipeable.
 * @param {string} message
 */
export function say(message) {
  console.error(`» ${message}`)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}

/**
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawn([program = '', ...args], options) {
  // npm's commands are batch files on Windows.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program)
  return spawnSync(program, args, { cwd: root, shell, ...options })
}

/**
 * Runs a command in sight, and says whether it succeeded.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function attempt(command, options) {
  return spawn(command, { stdio: ['ignore', 2, 2], ...options }).status === 0
}

/**
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`Failed: ${command.join(' ')}`)
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string[]} command
 */
export function output(command) {
  const { status, stdout } = spawn(command, { stdio: 'pipe' })
  return status === 0 ? String(stdout).trim() : undefined
}

/**
 * Does `work` unless its product is there and was made from the same inputs.
 * @param {string} product A folder that `work` makes.
 * @param {string[]} inputs Files and folders.
 * @param {() => void} work
 */
export function unlessFresh(product, inputs, work) {
  const hash = createHash('sha256')
  for (const input of inputs.map(name => path.join(root, name))) {
    const inside = fs.statSync(input).isDirectory()
      ? fs.readdirSync(input, { recursive: true, encoding: 'utf8' })
      : ['']
    for (const file of inside.sort().map(name => path.join(input, name))) {
      if (fs.statSync(file).isFile()) hash.update(path.relative(root, file)).update(fs.readFileSync(file))
    }
  }
  const digest = hash.digest('hex')
  const stamp = path.join(root, product, '.stamp')
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return
  work()
  fs.writeFileSync(stamp, digest)
}
