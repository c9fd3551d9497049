// The audit and Lighthouse, each as a whole command with its defaults, in the same Chromium.
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { ENGINES } from '../../scripts/engines.js'
import { root } from '../../scripts/shell.js'
import { PACKAGES } from './pages.js'

/** The browser reaches nothing but the local server. */
const CHROME_FLAGS = [
  '--headless',
  '--disable-gpu',
  '--no-proxy-server',
  '--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])
]

/** @param {string[]} args */
function jsonOf(args) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, CHROME_PATH: ENGINES.chromium.find() }
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity
  })
  if (stdout === '') throw new Error(`${args.join(' ')} failed: ${stderr}`)
  return JSON.parse(stdout)
}

/**
 * @param {string[]} args
 * @returns {{ messages: { code: string }[], summary: { files: number } }}
 */
export function runAudit(...args) {
  const flags = ['--audit', '--format', 'json', '--chromium', ENGINES.chromium.find() ?? '']
  const result = jsonOf(['pkg/dist/hosts/command/main.js', ...args, ...flags])
  if (result.summary.errors > 0) throw new Error(`The audit gave ${JSON.stringify(result.messages)}`)
  return result
}

/**
 * @param {string} url
 * @returns {{ lighthouseVersion: string, audits: Record<string, { score: number | null }> }}
 */
export function runLighthouse(url) {
  const flags = ['--output=json', '--quiet', '--no-enable-error-reporting', `--chrome-flags=${CHROME_FLAGS.join(' ')}`]
  const result = jsonOf([path.join(PACKAGES, 'lighthouse/cli/index.js'), url, ...flags])
  if (result.runtimeError) throw new Error(`Lighthouse gave ${JSON.stringify(result.runtimeError)}`)
  return result
}
