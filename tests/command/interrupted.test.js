// The site on disk works at every moment of --write, whatever goes wrong.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import zlib from 'node:zlib'
import { PREFIXED, QUERY, project, read, rule } from '../support/fixtures.js'
import { AFTER, BEFORE, digest, link, run, runAfter, safariProject, snapshot } from './run.js'

/** A stylesheet, the script that loads it, a page that loads both, and the policy for that page. */
function site(list) {
  const css = rule(list)
  const loader = `load('a.css', '${digest(css)}')`
  const inline = `load('loader.js', '${digest(loader)}')`
  const page = `${link(css)}<style>b{}${css}</style><script>${inline}</script>`
  return {
    'a.css': css,
    'a.css.gz': zlib.gzipSync(css, { level: 9 }),
    'loader.js': loader,
    'index.html': page,
    _headers: `style-src '${digest(`b{}${css}`)}'; script-src 'self' '${digest(inline)}'`
  }
}

function assertWorks(folder) {
  const [css, loader, page, headers] = ['a.css', 'loader.js', 'index.html', '_headers'].map(name => read(folder, name))
  const between = (text, pattern) => pattern.exec(text)[1]
  for (const served of [css, zlib.gunzipSync(fs.readFileSync(path.join(folder, 'a.css.gz')))]) {
    assert.ok(
      between(page, /integrity="(.*?)"/)
        .split(' ')
        .includes(digest(served, 'sha384')),
      'the link'
    )
    assert.ok(
      between(loader, /^load\('a.css', '([^']*)'\)$/)
        .split(' ')
        .includes(digest(served)),
      'the loader'
    )
  }
  assert.ok(
    between(page, /load\('loader.js', '([^']*)'\)</)
      .split(' ')
      .includes(digest(loader)),
    'the script'
  )
  for (const code of [/<style>(.*)<\/style>/, /<script>(.*)<\/script>/]) {
    assert.ok(headers.includes(`'${digest(between(page, code))}'`), 'the policy')
  }
}

/** Runs `action` in place of a rename, with `from`, `to`, `count` and `rename` at hand. */
const onRename = action => `const rename = fs.renameSync
  let count = 0
  fs.renameSync = (from, to) => { count++; ${action} }`

const LOCKED = `throw Object.assign(new Error('locked'), { code: 'EBUSY', path: from })`

test('the site works after each rename, and a second run leaves nothing to do', () => {
  const [folder, moments] = [safariProject(site(QUERY)), project()]
  const copy = `fs.cpSync('.', ${JSON.stringify(moments)} + '/' + count, { recursive: true }); rename(from, to)`
  assert.equal(runAfter(onRename(copy), folder, ['.', '--write']).status, 0)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(site(PREFIXED))))

  const killed = fs.readdirSync(moments).map(name => path.join(moments, name))
  assert.equal(killed.length, 8)
  for (const moment of killed) {
    assertWorks(moment)
    fs.appendFileSync(path.join(moment, 'index.html'), '<p>edited')
    assert.equal(run(moment, ['.', '--write']).status, 0)
    assertWorks(moment)
    assert.deepEqual(Object.keys(snapshot(moment)).sort(), Object.keys(snapshot(folder)).sort())
    assert.equal(read(moment, 'a.css'), AFTER)
    assert.ok(read(moment, 'index.html').includes(`b{}${AFTER}`) && read(moment, 'index.html').endsWith('edited'))
  }
})

test('wherever a run is killed, --check fails until the next one has left what a whole run leaves', () => {
  const pages = css => ({ 'a.css': css, 'a.html': link(css), 'b/b.html': link(css, '../a.css') })
  for (const renames of [1, 2, 3, 4]) {
    const folder = safariProject(pages(BEFORE))
    const kill = `if (count > ${renames}) process.kill(process.pid, 'SIGKILL'); rename(from, to)`
    assert.equal(runAfter(onRename(kill), folder, ['.', '--write']).status, null)
    assert.deepEqual([run(folder, ['.', '--check']).status, run(folder, ['.', '--write']).status], [1, 0])
    assert.deepEqual(snapshot(folder), snapshot(safariProject(pages(AFTER))))
  }
})

test('a locked file is tried again, and if it stays locked, it is named and the rest are put back', () => {
  const folder = safariProject(site(QUERY))
  const before = snapshot(folder)
  const always = onRename(`if (to.endsWith('a.css')) ${LOCKED}; rename(from, to)`)
  const { status, stdout } = runAfter(always, folder, ['.', '--write', '--format', 'json'])
  const errors = JSON.parse(stdout).messages.filter(({ kind }) => kind === 'error')
  assert.deepEqual([status, errors], [2, [{ kind: 'error', file: 'a.css', message: 'locked' }]])
  assert.deepEqual(snapshot(folder), before)

  assert.equal(runAfter(onRename(`if (count < 3) ${LOCKED}; rename(from, to)`), folder, ['.', '--write']).status, 0)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(site(PREFIXED))))
})

test('a file that is saved after it was staged is refused, and keeps what was saved', () => {
  const folder = safariProject(site(QUERY))
  const save = `if (count === 1) fs.appendFileSync('index.html', '<p>saved'); rename(from, to)`
  const { status, stderr } = runAfter(onRename(save), folder, ['.', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /error: index\.html: it changed during the run/)
  const saved = { ...site(QUERY), 'index.html': `${site(QUERY)['index.html']}<p>saved` }
  assert.deepEqual(snapshot(folder), snapshot(safariProject(saved)))
})

test('a file in a group that is not ours is written, with a note', () => {
  const folder = safariProject({ 'a.css': BEFORE })
  const foreignGroup = `const stat = fs.statSync
    fs.statSync = (file, ...rest) => Object.assign(stat(file, ...rest), String(file).endsWith('a.css') && { gid: 2345 })
    fs.chownSync = () => { throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' }) }`
  const { status, stderr } = runAfter(foreignGroup, folder, ['a.css', '--write'])
  assert.deepEqual([status, read(folder, 'a.css')], [0, AFTER])
  assert.match(stderr, /^a\.css: note: it is now in your group/)
})
