// A first run of the lint shows the bugs, and says the rest briefly.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lintCss } from 'resolution-prefixer'
import { lintSite } from 'resolution-prefixer/site'
import { project, rule } from '../support/fixtures.js'
import { run } from './run.js'

const LAYERED = '@layer a { .b { @media (min-width: 40em) { top: 0 } } }'
const inProject = files => project({ '.browserslistrc': 'chrome 109, op_mini all', ...files })

test('bugs come first, and then a line for each cause of missing fallbacks', () => {
  const folder = inProject({
    'a.css': [rule('(width >= 1px)'), rule('(width >= 2px)'), rule('(min-resolution: 2dppx)')].join('\n'),
    'b.css': `${rule('(width >= 3px)')}\n${rule('(min-widht: 1px)')}`
  })
  const { status, stdout } = run(folder, ['.', '--lint'])
  const [bug, , , range, density, ...rest] = stdout.split('\n')
  assert.match(bug, /^b\.css:2:\d+: .*\(unknown-feature\)$/)
  assert.match(range, /^a\.css:1:8: warning: On Opera Mini .* range syntax .*--write.*\(missing-fallback, 3 places\)$/)
  assert.match(density, /^a\.css:3:8: .*`resolution`.*\(missing-fallback\)$/)
  assert.deepEqual([status, rest], [1, ['']])
})

test('what a target skips is one note a run, and fails nothing', () => {
  const folder = inProject({ 'a.css': LAYERED, 'b.css': LAYERED })
  for (const flag of ['--lint', '--check']) {
    const { status, stdout, stderr } = run(folder, ['.', flag])
    assert.deepEqual([status, stdout, stderr.match(/note:/g).length], [0, '', 1], flag)
    assert.match(
      stderr,
      /^a\.css:1:\d+: note: On Chrome 109 and Opera Mini no nested .* `@layer` .*\(unsupported-css\)$/m
    )
  }
})

test('a container that no file of a built site names is never matched', () => {
  const css = '@container wall (width > 5px) {} @container wall style(--a: 1) {}'
  const page = '<link rel="stylesheet" href="a.css">'
  const found = files => {
    const site = Object.entries({ 'a.css': css, ...files }).map(([path, text]) => ({ path, text }))
    const { findings } = lintSite(site, { overrideBrowserslist: 'chrome 140' })
    return findings.map(({ code, related }) => [code, related.length])
  }
  assert.deepEqual(found({ 'index.html': `${page}<p class="wall-art">` }), [['never-matches', 1]])
  assert.deepEqual(found({ 'index.html': page, 'a.js': 'node.style.containerName = "wall"' }), [])
  assert.deepEqual(found({ 'index.html': `${page}<link rel="stylesheet" href="unread.css">` }), [])
  assert.deepEqual(found({}), [])
  assert.deepEqual(lintCss(css, { overrideBrowserslist: 'chrome 140' }).findings, [])
})

test('a default that comes first in the sizes of a script hides the rest', () => {
  for (const text of [
    'const a = <img sizes="100vw, (min-width: 900px) 30vw" />',
    'image.sizes = "100vw, (min-width: 900px) 30vw"',
    'const a = { sizes: "calc(100vw - 1em), (min-width: 900px) 30vw" }'
  ]) {
    const { findings } = lintSite([{ path: 'a.jsx', text }], { overrideBrowserslist: 'chrome 140' })
    assert.deepEqual(
      findings.map(({ code }) => code),
      ['shadowed-rule'],
      text
    )
  }
})
