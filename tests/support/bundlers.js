import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { on } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { promisify, stripVTControlCharacters } from 'node:util'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import resolutionPrefixer from 'resolution-prefixer/vite'
import * as newestVite from 'vite'
import { QUERY, project, read, root, rule } from './fixtures.js'

export const STRICT = '(width >= 600px) and (resolution > 1.5x)'
export const FALLBACK = /\(min-width: ?600px\) ?and \(-webkit-min-device-pixel-ratio: ?1\.50001\)/
/** Too large for a bundler to inline. */
export const IMAGES = { 'a.png': 'a'.repeat(9000), 'b.png': 'b'.repeat(9000) }

export const integrityOf = text => `sha384-${createHash('sha384').update(text).digest('base64')}`

export const named = (files, pattern) => Object.keys(files).filter(name => pattern.test(name))

/** The contents of the files whose names match. There must be some. */
export function textOf(files, pattern) {
  const names = named(files, pattern)
  if (names.length === 0) throw new Error(`Nothing matches ${pattern} in ${Object.keys(files).join(', ')}`)
  return names.map(name => files[name]).join('\n')
}

export function withPackages(folder) {
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'))
  return folder
}

/** A site with CSS in each place where Vite puts it. */
export const site = files =>
  project({
    '.browserslistrc': 'safari 15',
    'index.html': `<picture><source media="${QUERY}"></picture><style>${rule(STRICT)}</style><script type="module" src="/main.js"></script>`,
    'main.js': "import './a.css'\nimport text from './b.css?inline'\nconsole.log(text)\nimport('./lazy.js')",
    'lazy.js': "import './c.css'\nconsole.log('lazy')",
    'a.css': rule(STRICT),
    'b.css': rule(STRICT),
    'c.css': `c { color: blue } ${rule(STRICT)}`,
    ...files
  })

/** A page with one script, which imports one stylesheet. */
export const smallSite = (css, files) =>
  project({
    '.browserslistrc': 'safari 15',
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': "import './a.css'\nconsole.log(1)",
    'a.css': css,
    ...files
  })

export function configFor(folder, { options, warnings = [], plugins = [resolutionPrefixer(options)], ...config }) {
  const warn = message => message.startsWith('[resolution-prefixer]') && warnings.push(message)
  const customLogger = { ...newestVite.createLogger('silent'), warn }
  const cacheDir = path.join(folder, '.cache')
  return { root: folder, configFile: false, logLevel: 'silent', customLogger, cacheDir, plugins, ...config }
}

/** The built files by name. */
export function filesOf(result) {
  const files = [result].flat().flatMap(({ output }) => output)
  return Object.fromEntries(files.map(file => [file.fileName, file.code ?? Buffer.from(file.source).toString()]))
}

/** `options` are the plugin's, and its warnings are added to `warnings`. */
export async function bundle(folder, { vite = newestVite, build, ...config } = {}) {
  return filesOf(await vite.build({ ...configFor(folder, config), build: { write: false, ...build } }))
}

export async function serve(t, folder, { vite = newestVite, ...config } = {}) {
  const server = await vite.createServer({
    optimizeDeps: { noDiscovery: true, exclude: ['svelte'] },
    server: { host: '127.0.0.1', port: 0, watch: null, preTransformRequests: false },
    ...configFor(folder, config)
  })
  t.after(() => server.close())
  await server.listen()
  const get = async (url, accept = '*/*') =>
    (await fetch(new URL(url, server.resolvedUrls.local[0]), { headers: { accept } })).text()
  return { get, server }
}

/** A rule of webpack or Rspack that extracts CSS with this plugin. */
export const extracting = ({ loader }, more = []) => ({
  test: /\.css$/,
  dependency: { not: ['url'] },
  type: 'javascript/auto',
  use: [loader, 'css-loader', ...more]
})

/** Builds with webpack or Rspack. */
export async function compile(bundler, folder, config) {
  const output = { path: project(), publicPath: '/shop/', filename: '[name].js' }
  const stats = await promisify(bundler)({ context: folder, mode: 'production', entry: './main.js', output, ...config })
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true })
  assert.deepEqual(errors, [])
  const files = Object.fromEntries(fs.readdirSync(output.path).map(name => [name, read(output.path, name)]))
  // In CI, Rspack colours its messages.
  return { files, warnings: warnings.map(({ message }) => stripVTControlCharacters(message)), folder: output.path }
}

/** The first value of an event that passes the test. A watcher may build more often than a file changes. */
export async function eventually(emitter, event, isAwaited) {
  for await (const [value] of on(emitter, event, { signal: AbortSignal.timeout(60_000) })) {
    if (await isAwaited(value)) return value
  }
}

function positionOf(word, text) {
  const lines = text.slice(0, text.indexOf(word)).split('\n')
  return { line: lines.length, column: lines.at(-1).length }
}

/** Asserts that the map leads from `word` in the built code to `word` in the source. */
export function assertMapped(code, map, word, source) {
  const { line, column } = originalPositionFor(new TraceMap(map), positionOf(word, code))
  assert.deepEqual({ line, column }, positionOf(word, source))
}
