import { execFile } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import { after } from 'node:test'
import { MAIN } from '../command/run.js'
import { ENGINES } from '../../scripts/engines.js'
import { unlessInstalled } from '../support/engines.js'

export const skip = unlessInstalled('chromium')
export const CHROMIUM = ENGINES.chromium.find()

/** Starts the real command. It does not block, as the test's own servers must go on answering. */
export function start(cwd, args, env) {
  let child
  const ended = new Promise(resolve => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env } }
    child = execFile(process.execPath, [MAIN, '--audit', ...args], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr })
    )
  })
  return { child, ended }
}

export const audit = (cwd, args) => start(cwd, ['--chromium', CHROMIUM, ...args]).ended

export async function auditJson(cwd, args) {
  const { status, stdout } = await audit(cwd, [...args, '--format', 'json'])
  const { messages, summary } = JSON.parse(stdout)
  const ofKind = kind => messages.filter(message => message.kind === kind)
  return { status, findings: ofKind('finding'), errors: ofKind('error'), summary }
}

/** A server on loopback, until the tests end. */
export async function serve(handle) {
  // Node 20 runs a top-level `after` only once nothing keeps the process alive.
  const server = http.createServer(handle).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  after(() => server.close().closeAllConnections())
  return { server, origin: `http://127.0.0.1:${server.address().port}` }
}

export const page = (head, body = '') => `<!doctype html><html lang="en"><meta charset="utf-8">${head}<body>${body}`

export const MENU = '<button class="toggle">Menu</button><nav><a href="/">Home</a> <a href="/">Shop</a></nav>'

/** The button shows up to `upper`, and the links from `lower`. */
export const menuCss = (upper, lower) => `.toggle, nav { display: none }
@media (max-width: ${upper}px) { .toggle { display: block } }
@media (min-width: ${lower}px) { nav { display: block } }
`
