import assert from 'node:assert/strict'
import { test } from 'node:test'
import { transformSync } from 'esbuild'
import { rule } from '../support/fixtures.js'
import { run, safariProject } from './run.js'

const [NARROW, WIDE] = [rule('(max-width: 767px)'), rule('(min-width: 768px)')]
const NEVER = rule('(min-width: 900px) and (max-width: 100px)')

const lint = (folder, ...args) => JSON.parse(run(folder, ['--lint', '--format', 'json', ...args]).stdout)
const found = (...args) => lint(...args).messages.map(({ code, file }) => `${code} ${file}`)

test('a gap across files is one finding with both bounds, and the summary of sources points to the audit', () => {
  const folder = safariProject({ 'src/a.css': NARROW, 'src/b.vue': `<style>\n${WIDE}</style>`, 'src/c.scss': NARROW })
  const { stdout, stderr } = run(folder, ['--lint', 'src'])
  const [heading, , , ...others] = stdout.split('\n')
  assert.match(heading, /^src\/a\.css:1:8: warning: .*\(breakpoint-gap, 2 places\)$/)
  assert.deepEqual(others, [
    '  also src/c.scss:1:8: (max-width: 767px)',
    '  with src/b.vue:2:8: (min-width: 768px)',
    ''
  ])
  assert.match(stderr, /1 finding\nNo gap is known to be safe to close.*--audit/)

  const { messages, summary } = lint(folder, 'src')
  assert.deepEqual(messages[0].related, [{ file: 'src/b.vue', line: 2, column: 8, endLine: 2, endColumn: 26 }])
  assert.deepEqual([messages.length, messages[0].repeats[0].file, summary.closeGaps], [1, 'src/c.scss', []])
})

test('the same mistake in many places is one finding', () => {
  const folder = safariProject({ 'a.css': `${NEVER}\n${NEVER}`, 'b.css': NEVER + NEVER.replace('900', '800') })
  const places = lint(folder, '.').messages.map(first => [first, ...first.repeats].map(at => `${at.file}:${at.line}`))
  assert.deepEqual(places, [['a.css:1', 'a.css:2', 'b.css:1'], ['b.css:1']])
})

test('scripts, TypeScript and JSX are linted, and a file that only stands by is not', () => {
  const folder = safariProject({
    'a.css': WIDE,
    'b.tsx': 'const Menu = (): Node => <nav hidden={innerWidth <= 768} />',
    'vendor.css': NEVER
  })
  assert.deepEqual(found(folder, '.', '--ignore', 'vendor.css'), ['script-mismatch b.tsx'])
})

test('the summary counts the queries that a variable hides', () => {
  const folder = safariProject({ 'a.scss': rule('(min-width: $md)') + rule('(min-width: $lg)') })
  assert.match(run(folder, ['--lint', 'a.scss']).stderr, /^2 queries not checked.*built CSS/m)
  assert.equal(lint(folder, 'a.scss').summary.unchecked, 2)
})

function built(name, css, sourcefile) {
  const { code, map } = transformSync(css, {
    loader: 'css',
    minify: true,
    target: 'safari15',
    sourcemap: true,
    sourcefile
  })
  return { [`dist/${name}`]: code, [`dist/${name}.map`]: map }
}

test('a finding leads with its source, and those of packages come last', () => {
  const folder = safariProject({
    ...built('a.css', NEVER, 'webpack://app/./node_modules/@kit/grid/a.css'),
    ...built('b.css', `b { top: 0 }\n\n${NARROW}`, '../src/my%20menu.scss'),
    ...built('c.css', `\n${WIDE}`, '../src/page.scss'),
    'src/my menu.scss': '',
    'node_modules/@kit/grid/a.css': '',
    'src/page.scss': ''
  })
  const [gap, never] = lint(folder, 'dist').messages
  assert.deepEqual(
    [gap.file, gap.source, gap.related[0].source.file, gap.package, never.package],
    ['dist/b.css', { file: 'src/my menu.scss', line: 3, column: 1 }, 'src/page.scss', undefined, '@kit/grid']
  )
  const { stdout } = run(folder, ['--lint', 'dist'])
  assert.match(
    stdout,
    /^src\/my menu\.scss:3:1: .*built as dist\/b\.css:1:\d+\n {2}with src\/page\.scss:2:1.*@kit\/grid\n$/s
  )
  assert.match(
    run(folder, ['--lint', 'dist', '--format', 'github']).stdout,
    /^::error .*,file=src\/my menu\.scss,line=3,/
  )
})
