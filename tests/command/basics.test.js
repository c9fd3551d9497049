import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { PREFIXED, QUERY, read, root, rule } from '../support/fixtures.js'
import { AFTER, BEFORE, run, safariProject, succeeded } from './run.js'

test('standard input or one file goes to standard output', () => {
  const folder = safariProject({ 'a [1].css': BEFORE })
  assert.deepEqual(run(folder, [], { input: BEFORE }), succeeded(AFTER))
  assert.deepEqual(run(folder, ['-'], { input: `<link media="${QUERY}">` }), succeeded(`<link media="${PREFIXED}">`))
  assert.deepEqual(run(folder, ['a [1].css']), succeeded(AFTER))
  assert.equal(read(folder, 'a [1].css'), BEFORE)
})

test('flags reach the rewrite', () => {
  const output = (input, ...args) => run(safariProject(), args, { input }).stdout
  assert.equal(output(BEFORE, '--env', 'old'), rule(`(min-resolution: 192dpi), ${QUERY}`))
  assert.equal(output(BEFORE, '--no-add'), BEFORE)
  assert.equal(output(AFTER, '--browsers', 'chrome 140'), BEFORE)
  assert.equal(output(AFTER, '--browsers', 'chrome 140', '--no-remove'), AFTER)
  assert.equal(output(rule('(min-device-pixel-ratio: 2)'), '--modernize'), AFTER)
  assert.match(output('', '--help'), /^Usage: .*--out-dir/s)
  assert.equal(output('', '--version'), `${JSON.parse(read(root, 'package.json')).version}\n`)
})

test('--out-dir keeps subfolders, for folders, globs and files', () => {
  const files = {
    'src/a.css': BEFORE,
    'src/b/a.HTML': `<style>${BEFORE}</style>`,
    'src/b/c.css': '',
    'src/d.js': '',
    'src/node_modules/e.css': ''
  }
  const written = (...inputs) => {
    const folder = safariProject(files)
    for (let round = 0; round < 2; round++) assert.equal(run(folder, [...inputs, '--out-dir', 'src/out']).status, 0)
    assert.equal(read(folder, 'src/out/a.css'), AFTER)
    return fs.readdirSync(path.join(folder, 'src/out'), { recursive: true }).sort()
  }
  assert.deepEqual(written('src'), ['a.css', 'b', 'b/a.HTML', 'b/c.css'])
  assert.deepEqual(written('src/**/*.css'), ['a.css', 'b', 'b/c.css'])
  assert.deepEqual(written('src/b/c.css', 'src/a.css'), ['a.css', 'b', 'b/c.css'])
})

test('--write replaces a file, keeps its mode and its symlink, and leaves an unchanged one alone', () => {
  const folder = safariProject({ 'real.css': BEFORE, 'same.css': AFTER })
  const stat = name => fs.lstatSync(path.join(folder, name))
  fs.chmodSync(path.join(folder, 'real.css'), 0o664)
  fs.symlinkSync('real.css', path.join(folder, 'link.css'))
  const [real, same] = [stat('real.css'), stat('same.css')]
  const { stderr } = run(folder, ['--write', 'link.css', 'same.css'])
  assert.equal(stderr, 'Targets from .browserslistrc\n2 files: 1 changed, 0 warnings\n')
  assert.equal(read(folder, 'real.css'), AFTER)
  assert.ok(stat('link.css').isSymbolicLink())
  assert.equal(stat('real.css').mode, real.mode)
  assert.notEqual(stat('real.css').ino, real.ino, 'a new file took its place')
  assert.deepEqual([stat('same.css').ino, stat('same.css').mtimeMs], [same.ino, same.mtimeMs])
})

test('XML stays well formed', () => {
  const page = list => `<html><link media="${list}"/><style>${rule(list)}</style></html>`
  const before = page('not all and (min-resolution: 2dppx)')
  const after = less => page(`(-webkit-max-device-pixel-ratio: 1.99999), (resolution ${less} 2dppx)`)
  const folder = safariProject({ 'a.xhtml': before, 'a.html': before })
  assert.deepEqual(run(folder, ['a.xhtml']), succeeded(after('&#60;')))
  assert.deepEqual(run(folder, ['a.html']), succeeded(after('<')))
  const declared = '<?xml version="1.0"?>'
  assert.deepEqual(run(folder, [], { input: declared + before }), succeeded(declared + after('&#60;')))
})

test('a BOM, CRLF and Latin-1 survive', () => {
  const encodings = {
    'bom.css': css => Buffer.from(`\uFEFF${css}\r\n/* é😀 */\r\n`),
    'latin1.css': css => Buffer.from(`/* ©é */\r\n${css}`, 'latin1'),
    'latin1.html': css => Buffer.from(`<p>ÿþ<style>${css}</style>`, 'latin1')
  }
  const folder = safariProject(
    Object.fromEntries(Object.entries(encodings).map(([name, encode]) => [name, encode(BEFORE)]))
  )
  assert.equal(run(folder, ['--write', '.']).status, 0)
  for (const [name, encode] of Object.entries(encodings))
    assert.deepEqual(fs.readFileSync(path.join(folder, name)), encode(AFTER))
})

test('--check writes nothing, and fails on a change or a warning', () => {
  const folder = safariProject({ 'new.css': BEFORE, 'done.css': AFTER, 'bad.css': rule('(min-resolution: 2)') })
  assert.deepEqual(run(folder, ['--check', 'done.css']), succeeded(''))
  const { status, stdout, stderr } = run(folder, ['--check', 'new.css'])
  assert.deepEqual([status, stdout, stderr.split('\n')[0]], [1, '', 'new.css would change'])
  assert.equal(run(folder, ['--check', 'bad.css']).status, 1)
  assert.match(run(folder, ['--check', '.']).stderr, /3 files: 1 would change, 1 warning\n$/)
  assert.equal(read(folder, 'new.css'), BEFORE)
})

test('a warning has a place and a code frame, in colour only where that is wanted', () => {
  const folder = safariProject({
    'a.css': '\r\n/* é\x1b */ @media (min-resolution: 2) {}\r\n',
    'min.css': `${'a{}'.repeat(9999)}@media (min-resolution:2){}`
  })
  const { status, stderr } = run(folder, ['a.css'])
  const [heading, ...frame] = stderr.split('\n')
  assert.equal(status, 0)
  assert.match(heading, /^a\.css:2:17: warning: .* \(invalid-query\)$/)
  assert.deepEqual(frame, [
    '  2 | /* é  */ @media (min-resolution: 2) {}',
    '    |                 ^^^^^^^^^^^^^^^^^^^',
    ''
  ])
  assert.ok(run(folder, ['a.css'], { env: { FORCE_COLOR: '1' } }).stderr.includes('\x1b[33m'))
  assert.ok(run(folder, ['min.css']).stderr.length < 500)
})

test('--explain prints the table', () => {
  const { stdout } = run(safariProject(), ['--explain', '(resolution >= 113.38dpcm)'])
  assert.match(stdout, /^Safari 15 +-webkit- +\[719963\/240000, ∞\) +none +\[/m)
  assert.match(stdout, /^113.38dpcm = 719963\/240000 dppx; -webkit- gets 2.99984584$/m)
})

test('--map writes a map, which leads through an earlier one', () => {
  const earlier = { version: 3, sources: ['../first.scss'], names: [], mappings: 'AAIA' }
  const folder = safariProject({
    'in/a.css': BEFORE,
    'in/b.css': `${BEFORE}\n/*# sourceMappingURL=maps/b.map */\n`,
    'in/maps/b.map': JSON.stringify(earlier)
  })
  const origin = (map, column) => Object.values(originalPositionFor(new TraceMap(map), { line: 1, column })).slice(0, 3)
  assert.equal(run(folder, ['in', '--out-dir', 'out', '--map']).status, 0)
  assert.equal(read(folder, 'out/b.css'), `${AFTER}\n/*# sourceMappingURL=b.css.map */\n`)
  assert.deepEqual(origin(read(folder, 'out/a.css.map'), AFTER.indexOf('color')), [
    '../in/a.css',
    1,
    BEFORE.indexOf('color')
  ])
  assert.deepEqual(origin(read(folder, 'out/b.css.map'), 0), ['../in/first.scss', 5, 0])

  const inline = run(folder, ['in/a.css', '--map']).stdout
  assert.deepEqual(origin(atob(/base64,(\S+)/.exec(inline)[1]), 0), ['in/a.css', 1, 0])
  const again = run(folder, ['--map'], { input: inline }).stdout
  assert.deepEqual(origin(atob(/base64,(\S+)/.exec(again)[1]), 0), ['in/a.css', 1, 0])
})

test('usage and file errors exit 2 with one line that names the cause', () => {
  const folder = safariProject({
    'a.css': BEFORE,
    'b.css': '',
    'wide.css': Buffer.from(`\uFEFF${BEFORE}`, 'utf16le'),
    'large.css': '',
    'mapped.css': BEFORE,
    'mapped.css.map': JSON.stringify({ version: 3, sources: [], mappings: ';'.repeat(24 * 2 ** 20 + 1) }),
    'huge.css': ''
  })
  fs.truncateSync(path.join(folder, 'large.css'), 2 ** 26 + 1)
  fs.truncateSync(path.join(folder, 'huge.css'), 2 ** 28 + 1)
  const mistakes = [
    [['--wirte'], /--wirte/],
    [['--browsers'], /--browsers.*missing/],
    [['--browsers', 'netscape 4', '--check', 'a.css', 'b.css'], /netscape/],
    [['--write', '--check', 'a.css'], /--write and --check/],
    [['--remove', '--no-remove', 'a.css'], /--remove and --no-remove/],
    [['--close-gaps-at', '768,wide', 'a.css'], /--close-gaps-at takes widths.*not "wide"/],
    [['--baseline', 'b.json', 'a.css'], /--baseline needs --lint or --audit/],
    [['--lint', '--fail-on', 'error', 'a.css'], /--fail-on needs --audit/],
    [['--audit', '--max-pages', '0', '.'], /--max-pages takes a whole number/],
    [['--lint', '--skip', 'gap', 'a.css'], /--skip takes one of .*breakpoint-gap.*not "gap"/],
    [['--check', '--format', 'xml', 'a.css'], /text, json, github/],
    [['--format', 'json', 'a.css'], /--format json needs standard output/],
    [['--map', 'large.css'], /large\.css: .*64 MiB for --map/],
    [['--write', 'mapped.css'], /mapped\.css: .*24 MiB of mappings/],
    [['a.css', '--ignore', '*.css'], /--ignore leaves no file/],
    [['--write'], /standard input/],
    [['a.css', 'b.css'], /2 files.*--write/],
    [['missing.css'], /missing\.css: no such file/],
    [['*.html'], /\*\.html: no CSS or HTML/],
    [['wide.css'], /wide\.css: .*UTF-16.*UTF-8/],
    [['huge.css'], /huge\.css: .*256 MiB/],
    [['a.css', '--out-dir', 'b.css'], /b\.css: file already exists/]
  ]
  for (const [args, cause] of mistakes) {
    const { status, stdout, stderr } = run(folder, args)
    assert.deepEqual([status, stdout, stderr.split('\n').length], [2, '', 2], stderr)
    assert.match(stderr, cause)
  }
})

test('one unreadable file does not stop the rest', () => {
  const folder = safariProject({ 'a.css': Buffer.from(BEFORE, 'utf16le'), 'b.css': BEFORE })
  fs.symlinkSync('nowhere.css', path.join(folder, 'a-broken-link.css'))
  const { status, stderr } = run(folder, ['--write', 'missing.css', '.'])
  assert.equal(status, 2)
  assert.match(stderr, /1 changed, 0 warnings, 3 errors\n$/)
  assert.equal(read(folder, 'b.css'), AFTER)
})
