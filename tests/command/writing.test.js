import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import zlib from 'node:zlib'
import { read } from '../support/fixtures.js'
import { AFTER, BEFORE, MAIN, bytesOf, run, safariProject, snapshot, spawn } from './run.js'

/** Runs the command where no file can grow past 100 blocks, which is how a full disk behaves. */
const runWithLittleRoom = (folder, args) =>
  spawn(folder, ['sh', '-c', `ulimit -f 100; exec "$0" "$1" ${args}`, process.execPath, MAIN])

test('a write that is cut short exits 2, and leaves the original and nothing else', () => {
  const folder = safariProject({ 'a.css': BEFORE + 'a{color:red}\n'.repeat(22_000), 'out/a.css': 'earlier' })
  const before = snapshot(folder)
  for (const args of ['a.css --write', 'a.css --write --map', 'a.css --out-dir out']) {
    const { status, stderr } = runWithLittleRoom(folder, args)
    assert.equal(status, 2)
    assert.match(stderr, /a\.css: file too large/)
    assert.deepEqual(snapshot(folder), before)
  }
  const { status, stderr } = runWithLittleRoom(folder, 'a.css > b.css')
  assert.deepEqual([status, stderr], [2, 'resolution-prefixer: error: standard output: file too large\n'])
})

test('an output that would land on another input stops the run before any write', () => {
  const folder = safariProject({ 'css/x.css': BEFORE, 'css/legacy/x.css': `b{}${BEFORE}` })
  fs.symlinkSync('css/legacy', path.join(folder, 'alias'))
  const before = snapshot(folder)
  for (const outDir of ['css/legacy', 'alias']) {
    const { status, stderr } = run(folder, ['css/x.css', 'css/legacy/x.css', '--out-dir', outDir])
    assert.equal(status, 2)
    assert.match(stderr, /css\/x\.css would overwrite css\/legacy\/x\.css/)
    assert.deepEqual(snapshot(folder), before)
  }
})

test('a hard link is refused, and the other files are written', () => {
  const folder = safariProject({ 'dist/a.css': BEFORE, 'dist/b.css': BEFORE })
  fs.linkSync(path.join(folder, 'dist/a.css'), path.join(folder, 'store.css'))
  const { status, stderr } = run(folder, ['dist', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /dist\/a\.css: it has another hard link.*2 files: 1 changed/s)
  assert.deepEqual([read(folder, 'dist/a.css'), read(folder, 'dist/b.css')], [BEFORE, AFTER])
})

const unlessRoot = process.getuid() !== 0 && 'only root can give a file to another user'

test("another user's file keeps its owner, and is refused if it is read-only", { skip: unlessRoot }, () => {
  const folder = safariProject({ 'locked.css': BEFORE, 'open.css': BEFORE })
  for (const name of ['locked.css', 'open.css']) fs.chownSync(path.join(folder, name), 1234, 2345)
  fs.chmodSync(path.join(folder, 'locked.css'), 0o444)
  const { status, stderr } = run(folder, ['.', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /locked\.css: it is read-only/)
  assert.deepEqual([read(folder, 'locked.css'), read(folder, 'open.css')], [BEFORE, AFTER])
  const { uid, gid } = fs.statSync(path.join(folder, 'open.css'))
  assert.deepEqual([uid, gid], [1234, 2345])
})

const withCopies = (name, css) => ({
  [name]: css,
  [`${name}.gz`]: zlib.gzipSync(css),
  [`${name}.br`]: zlib.brotliCompressSync(css)
})

const inCopies = (folder, name) =>
  [zlib.gunzipSync(bytesOf(folder, `${name}.gz`)), zlib.brotliDecompressSync(bytesOf(folder, `${name}.br`))].map(String)

test('compressed copies are rewritten with their file, also in the output folder', () => {
  const folder = safariProject({ ...withCopies('dist/a.css', BEFORE), ...withCopies('out/a.css', 'earlier') })
  assert.equal(run(folder, ['dist', '--out-dir', 'out']).status, 0)
  assert.deepEqual(inCopies(folder, 'out/a.css'), [AFTER, AFTER])
  assert.deepEqual(inCopies(folder, 'dist/a.css'), [BEFORE, BEFORE])
  assert.equal(run(folder, ['dist', '--write']).status, 0)
  assert.deepEqual(inCopies(folder, 'dist/a.css'), [AFTER, AFTER])
  assert.equal(run(folder, ['dist', '--check']).status, 0)
})

test('--check fails on a stale copy, and --write fixes it', () => {
  const folder = safariProject({ ...withCopies('a.css', BEFORE), 'a.css': AFTER })
  const { status, stderr } = run(folder, ['a.css', '--check'])
  assert.equal(status, 1)
  assert.match(stderr, /^a\.css\.gz would change\n.*\na\.css\.br would change\n/)
  assert.match(run(folder, ['.', '--write']).stderr, /1 changed/)
  assert.deepEqual(inCopies(folder, 'a.css'), [AFTER, AFTER])
})

test('a copy that cannot be rewritten is an error, and its file stays as it is', () => {
  const folder = safariProject(withCopies('a.css', BEFORE))
  fs.linkSync(path.join(folder, 'a.css.br'), path.join(folder, 'cache'))
  const before = snapshot(folder)
  const { status, stderr } = run(folder, ['a.css', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /a\.css: a\.css\.br: it has another hard link/)
  assert.deepEqual(snapshot(folder), before)
})

test('a Zstandard copy is rewritten where Node can, and is an error elsewhere', () => {
  const folder = safariProject({ 'a.css': BEFORE, 'a.css.zst': zlib.zstdCompressSync?.(BEFORE) ?? 'unreadable here' })
  const { status, stderr } = run(folder, ['a.css', '--write'])
  if (zlib.zstdCompressSync) {
    assert.equal(zlib.zstdDecompressSync(bytesOf(folder, 'a.css.zst')).toString(), AFTER)
  } else {
    assert.deepEqual([status, read(folder, 'a.css')], [2, BEFORE])
    assert.match(stderr, /a\.css\.zst cannot be rewritten/)
  }
})

test('50 MB of HTML, and 30 MB of CSS with --map, fit in a 1 GB heap', () => {
  const filled = (unit, megabytes) => unit.repeat((megabytes * 1e6) / unit.length)
  const paragraphs = filled('<p class="a">Some <b>text</b> &amp; <a href="/b">a link</a> →</p>\n', 50)
  const rules = filled('.a>b{margin:0 1px;color:#fff}', 30)
  const folder = safariProject({ 'a.html': `${paragraphs}<style>${BEFORE}</style>`, 'a.css': BEFORE + rules })
  const command = [process.execPath, '--max-old-space-size=1024', MAIN]
  assert.equal(spawn(folder, [...command, '.', '--write', '--map']).status, 0)
  assert.ok(read(folder, 'a.html') === `${paragraphs}<style>${AFTER}</style>`)
  assert.ok(read(folder, 'a.css') === `${AFTER}${rules}\n/*# sourceMappingURL=a.css.map */\n`)

  const firstMap = bytesOf(folder, 'a.css.map')
  assert.equal(spawn(folder, [...command, 'a.css', '--write', '--browsers', 'chrome 140']).status, 0)
  assert.ok(!bytesOf(folder, 'a.css.map').equals(firstMap), 'a map of that size is chained too')
})
