import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import path from 'node:path'
import { test } from 'node:test'
import { PREFIXED, QUERY, read, rule } from '../support/fixtures.js'
import { AFTER, BEFORE, MAIN, run, safariProject, snapshot, spawn, succeeded } from './run.js'

const INVALID = rule('(min-resolution: 2)')
const GAPS = [
  '(max-width: 767px)',
  '(min-width: 768px)',
  '(max-width: 767px)',
  '(max-width: 991px)',
  '(min-width: 992px)'
]
  .map(rule)
  .join('\n')

test('--check gives each place, what would change, and for which browsers', () => {
  const folder = safariProject({ 'a.css': `a{}\n${BEFORE}`, 'b.html': `<p>\n<link media="${QUERY}">` })
  const change = place => [`  ${place}: adds a fallback for Safari 15`, `    - ${QUERY}`, `    + ${PREFIXED}`]
  assert.deepEqual(run(folder, ['--check', '.']).stderr.split('\n'), [
    'a.css would change',
    ...change('a.css:2:8'),
    'b.html would change',
    ...change('b.html:2:14'),
    'Targets from .browserslistrc',
    '2 files: 2 would change, 0 warnings',
    ''
  ])
})

test('--diff prints a unified diff, and fails only with --check', () => {
  const folder = safariProject({ 'a.css': `1\n2\n3\n4{}\n${BEFORE}\n5\n6\n7\n8\n` })
  const diff = `--- a/a.css\n+++ b/a.css\n@@ -2,7 +2,7 @@\n 2\n 3\n 4{}\n-${BEFORE}\n+${AFTER}\n 5\n 6\n 7\n`
  assert.deepEqual(run(folder, ['--diff', 'a.css']), succeeded(diff))
  assert.deepEqual(run(folder, ['--diff', '--check', '--quiet', 'a.css']), { status: 1, stdout: diff, stderr: '' })
})

test('git applies the diff, and gets what --write gives', () => {
  const shrinking =
    '@media (-moz-min-device-pixel-ratio: 2),\n(-o-min-device-pixel-ratio: 2/1),\n(min-resolution: 2dppx) {}'
  const gaps = [0, 1, 6, 7, 20].map(lines => `${'a{}\n'.repeat(lines)}${shrinking}\n${BEFORE}${BEFORE}\n`).join('')
  const files = {
    'lines.css': gaps,
    'sub/with space.css': `\uFEFF${gaps.replaceAll('\n', '\r\n')}`,
    'é "quoted".css': Buffer.from(`/* é */\n${BEFORE}`, 'latin1'),
    'guarded.css': BEFORE,
    _headers: `a\nsha256-${createHash('sha256').update(BEFORE).digest('base64')}\nb`
  }
  const [patched, written] = [safariProject(files), safariProject(files)]
  const input = Buffer.from(run(patched, ['--diff', '.'], { encoding: 'latin1' }).stdout, 'latin1')
  assert.deepEqual(spawn(patched, ['git', 'apply', '--whitespace=nowarn'], { input }), succeeded(''))
  assert.match(run(written, ['--write', '.']).stderr, /5 changed/)
  assert.deepEqual(snapshot(patched), snapshot(written))
})

test('--lint prints one finding for each pair of breakpoints, with a count', () => {
  const folder = safariProject({ 'src/a.scss': GAPS, 'src/b.css': AFTER })
  const { status, stdout, stderr } = run(folder, ['--lint', 'src'])
  assert.equal(status, 1)
  const [first, second, ...rest] = stdout.match(/^src.*/gm)
  assert.match(first, /^src\/a\.scss:1:\d+: warning: .*767\.2px.* \(breakpoint-gap, 2 places\)$/)
  assert.match(second, /^src\/a\.scss:4:\d+: warning: .* \(breakpoint-gap\)$/)
  assert.deepEqual(rest, [])
  assert.match(stderr, /2 files: 2 findings\n/)
  assert.equal(read(folder, 'src/a.scss'), GAPS)
  assert.deepEqual(run(folder, ['--lint', 'src/b.css']), succeeded(''))
})

test('--lint --write applies the fixes, and reports what is left where it now is', () => {
  const never = '(min-width: 900px) and (max-width: 100px)'
  const folder = safariProject({ 'a.css': GAPS, 'b.html': `<style>${BEFORE}${rule(never)}</style>` })
  const closing = ['--close-gaps-at', '768,992', 'a.css']
  assert.equal(run(folder, ['--lint', '--write', 'a.css']).status, 1)
  assert.equal(read(folder, 'a.css'), GAPS, 'no breakpoint moves unless that is asked for')
  assert.match(run(folder, ['--lint', '--diff', ...closing]).stdout, /^\+@media \(max-width: 991\.98px\)/m)
  assert.deepEqual(run(folder, ['--lint', '--write', ...closing]), succeeded(''))
  assert.equal(read(folder, 'a.css'), GAPS.replace(/(767|991)px/g, '$1.98px'))

  const { status, stdout } = run(folder, ['--lint', '--write', 'b.html'])
  const html = read(folder, 'b.html')
  assert.equal(html, `<style>${AFTER}${rule(never)}</style>`)
  assert.equal(status, 1)
  assert.match(stdout, new RegExp(`^b\\.html:1:${html.indexOf(never) + 1}: .*\\(never-matches\\)$`, 'm'))
})

test('--lint --write goes on until no fix is left', () => {
  const folder = safariProject({
    'a.css': rule('(max-width: 767px) and (min-resolution: 2dppx)') + rule('(min-width: 768px)')
  })
  assert.deepEqual(run(folder, ['--lint', '--write', '--close-gaps-at', '768', 'a.css']), succeeded(''))
  assert.match(read(folder, 'a.css'), /-webkit-min-device-pixel-ratio/)
  assert.deepEqual(run(folder, ['--lint', 'a.css']), succeeded(''))
})

test('--skip leaves a code out of the report, the status and the fixes', () => {
  const folder = safariProject({ 'bad.css': INVALID, 'gaps.css': `${GAPS}\n${BEFORE}` })
  assert.deepEqual(run(folder, ['--check', 'bad.css', '--skip', 'limit,invalid-query']), succeeded(''))
  assert.deepEqual(run(folder, ['--lint', '--write', 'gaps.css', '--skip', 'breakpoint-gap']), succeeded(''))
  assert.equal(read(folder, 'gaps.css'), `${GAPS}\n${AFTER}`)
})

test('--quiet prints only errors, and keeps the status', () => {
  const folder = safariProject({ 'a.css': BEFORE, 'bad.css': INVALID })
  assert.deepEqual(run(folder, ['--check', '--quiet', '.']), { status: 1, stdout: '', stderr: '' })
  assert.match(run(folder, ['--check', '--quiet', '.', 'missing.css']).stderr, /^.*missing\.css: no such file.*\n$/)
})

test('--format json prints one document, with the errors too', () => {
  const folder = safariProject({ 'a.css': BEFORE, 'bad.css': INVALID, 'gaps.css': GAPS })
  const { status, stdout, stderr } = run(folder, ['--check', '--format', 'json', '.', 'missing.css'])
  assert.deepEqual([status, stderr], [2, ''])
  const { messages, summary } = JSON.parse(stdout)
  assert.deepEqual(
    messages.map(({ kind, file }) => `${kind} ${file}`),
    ['error missing.css', 'change a.css', 'warning bad.css']
  )
  assert.deepEqual(messages[1], {
    ...{ kind: 'change', file: 'a.css', message: 'adds a fallback for Safari 15' },
    ...{ line: 1, column: 8, endLine: 1, endColumn: 31 },
    ...{ before: QUERY, after: PREFIXED, steps: ['add'], browsers: ['safari 15'] }
  })
  const counts = { files: 3, changed: 1, warnings: 1, findings: 0, fixable: 0, errors: 1 }
  assert.deepEqual(summary, { ...counts, targets: ['.browserslistrc'] })

  const [gap] = JSON.parse(run(folder, ['--lint', '--format=json', 'gaps.css']).stdout).messages
  assert.deepEqual(
    [gap.code, gap.count, gap.fixable, gap.repeats[0].line, gap.related[0].line, gap.pair],
    ['breakpoint-gap', 2, false, 3, 2, { feature: 'width', upper: 767, lower: 768 }]
  )
})

test("--format github names a file from the repository's root, and users' text stays text", () => {
  const name = 'a,b:100%\n::error::x.css'
  const folder = safariProject({ [`web/${name}`]: rule(`print /* 5%\r\n::error::y */, ${QUERY}`) })
  const options = { env: { GITHUB_WORKSPACE: folder } }
  const { status, stdout } = run(path.join(folder, 'web'), ['--check', '--format', 'github', '.'], options)
  assert.equal(status, 1)
  const [annotation, ...rest] = stdout.split(/[\r\n]/)
  assert.deepEqual(rest, [''])
  const properties =
    'title=resolution-prefixer (change),file=web/a%2Cb%3A100%25%0A%3A%3Aerror%3A%3Ax.css,line=1,endLine=2'
  assert.ok(
    annotation.startsWith(`::error ${properties}::web/a,b:100%25%0A::error::x.css:1:8: adds a fallback`),
    annotation
  )
  assert.ok(annotation.includes('5%25%0D%0A::error::y'))
})

test('a reader that stops early does not change the status', () => {
  const folder = safariProject({ 'a.css': `${BEFORE}\n`.repeat(5000) })
  const script = '("$0" "$1" --check --diff --quiet a.css; echo $? >&2) | head -n 1'
  assert.deepEqual(spawn(folder, ['sh', '-c', script, process.execPath, MAIN]), {
    status: 0,
    stdout: '--- a/a.css\n',
    stderr: '1\n'
  })
})

test('a run of over a second shows progress on a terminal and clears it, and a pipe gets none', () => {
  const folder = safariProject({ 'a.css': BEFORE, 'b.css': BEFORE })
  const stderrAt = (time, isTTY) => {
    const preload = `data:text/javascript,process.stderr.isTTY = ${isTTY}; performance.now = () => ${time}`
    const command = [process.execPath, '--import', preload, MAIN, '.', '--out-dir', 'out']
    return spawn(folder, command, { env: { NO_COLOR: '1' } }).stderr
  }
  const summary = 'Targets from .browserslistrc\n2 files: 2 changed, 0 warnings\n'
  assert.equal(stderrAt(1500, true), `\r\x1b[KReading 1 of 2 files\r\x1b[K${summary}`)
  assert.deepEqual([stderrAt(500, true), stderrAt(1500, false)], [summary, summary])
})
