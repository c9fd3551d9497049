// Runs in child processes, whose heaps are capped so that together they stay under 512 MB.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { HOSTILE } from '../../bench/hostile.js'
import { PREFIXED, QUERY, root } from '../support/fixtures.js'

const PAGES_PER_MB = 16

function inChild(wasmMegabytes, code) {
  const flags = [
    '--max-old-space-size=256',
    `--wasm-max-mem-pages=${wasmMegabytes * PAGES_PER_MB}`,
    '--input-type=module'
  ]
  const prelude = `import { prefixCss, prefixQuery } from 'resolution-prefixer'
    import { HOSTILE } from './bench/hostile.js'
    const options = { overrideBrowserslist: 'safari 15' }
    const outcome = (input, { css, query, warnings }) => ({ isUnchanged: (css ?? query) === input, codes: warnings.map(({ code }) => code) })
    const next = () => prefixQuery('${QUERY}', options).query`
  return JSON.parse(
    execFileSync(process.execPath, [...flags, '-e', `${prelude}\nconsole.log(JSON.stringify(${code}))`], { cwd: root })
  )
}

HOSTILE.forEach(({ name, codes }, index) => {
  test(`${name} comes back unchanged, and the next call works`, () => {
    const results = inChild(192, `(css => [outcome(css, prefixCss(css, options)), next()])(HOSTILE[${index}].css())`)
    assert.deepEqual(results, [{ isUnchanged: true, codes }, PREFIXED])
  })
})

test('after a trap the input comes back with a warning, and the next call gets a fresh instance', () => {
  // The module runs out of memory, which is a real trap.
  const list = `'(color) and '.repeat(80_000) + '${QUERY}'`
  const calls = `[[list, prefixQuery], ['@media ' + list + '{}', prefixCss]].flatMap(([input, run]) => [outcome(input, run(input, options)), next()])`
  const failure = { isUnchanged: true, codes: ['internal-error'] }
  assert.deepEqual(inChild(8, `(list => ${calls})(${list})`), [failure, PREFIXED, failure, PREFIXED])
})

test('a trap under PostCSS is reported, whatever the stylesheet begins with', () => {
  const list = `'(color) and '.repeat(80_000) + '${QUERY}'`
  const run = `(await import('postcss')).default([(await import('resolution-prefixer')).default(options)])`
  const codesOf = `start => run.process(start + '@media ' + ${list} + '{}}', { from: undefined }).warnings().map(({ code }) => code)`
  const codes = inChild(8, `(run => ['@media print{', '/* a */ a{', 'a{'].map(${codesOf}))(${run})`)
  assert.deepEqual(codes, Array(3).fill(['internal-error']))
})

test('many calls with changing targets fit in a small, fixed memory', () => {
  const call = `prefixCss('@media (resolution > 1.' + index + 'x) {}', { overrideBrowserslist: 'safari ' + (9 + index % 7) + ', chrome ' + (30 + index % 50) })`
  assert.equal(
    inChild(
      3,
      `Array.from({ length: 30_000 }, (_, index) => ${call}.css).filter(css => css.includes('-webkit-')).length`
    ),
    30_000
  )
})

test('the WebAssembly module is at most 420 kB gzipped', () => {
  const { length } = gzipSync(fs.readFileSync(path.join(root, 'pkg/wasm/core_bg.wasm')))
  assert.ok(length <= 420_000, `it is ${length} bytes`)
})
