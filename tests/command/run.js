import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { PREFIXED, QUERY, project, root, rule } from '../support/fixtures.js'

export const MAIN = path.join(root, 'pkg/dist/hosts/command/main.js')
export const [BEFORE, AFTER] = [rule(QUERY), rule(PREFIXED)]

export const safariProject = files => project({ '.browserslistrc': 'safari 15\n[old]\nie 11', ...files })

export function spawn(cwd, [program, ...args], { input, env, encoding = 'utf8' } = {}) {
  const options = { cwd, input, env: { PATH: process.env.PATH, ...env }, maxBuffer: Infinity }
  const { status, stdout, stderr } = spawnSync(program, args, options)
  return { status, stdout: stdout.toString(encoding), stderr: stderr.toString() }
}

/** Runs the real command. */
export const run = (cwd, args, options) => spawn(cwd, [process.execPath, MAIN, ...args], options)

/** Runs it after a module that can replace the functions of `fs`. */
export function runAfter(code, cwd, args) {
  const preload = `data:text/javascript,${encodeURIComponent(`import fs from 'node:fs'\n${code}`)}`
  return spawn(cwd, [process.execPath, '--import', preload, MAIN, ...args])
}

export const digest = (text, algorithm = 'sha256', spelling = 'base64') =>
  `${algorithm}-${createHash(algorithm).update(text).digest(spelling)}`

export const link = (css, href = 'a.css') => `<link rel=stylesheet href="${href}" integrity="${digest(css, 'sha384')}">`

export const succeeded = stdout => ({ status: 0, stdout, stderr: '' })

export const bytesOf = (...parts) => fs.readFileSync(path.join(...parts))

/** Every file under a folder, with its bytes. */
export function snapshot(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter(name => fs.statSync(path.join(folder, name)).isFile())
  return Object.fromEntries(names.map(name => [name, bytesOf(folder, name).toString('latin1')]))
}
