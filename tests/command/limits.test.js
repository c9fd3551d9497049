// Where a site ends: which files a run reads, and which it writes.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { read, rule } from '../support/fixtures.js'
import { AFTER, BEFORE, digest, link, run, runAfter, safariProject, snapshot } from './run.js'

const [NARROW, WIDE] = [rule('(max-width: 767px)'), rule('(min-width: 768px)')]
const NEVER = rule('(min-width: 900px) and (max-width: 100px)')

const json = (folder, ...args) => JSON.parse(run(folder, [...args, '--format', 'json']).stdout)
const placesIn = (folder, ...args) =>
  json(folder, ...args).messages.flatMap(first => [first, ...(first.repeats ?? [])].map(({ file }) => file))

const PRINT_OPENED = `const open = fs.openSync
  fs.openSync = (file, ...rest) => (console.log(String(file)), open(file, ...rest))`

test('a stray package.json or index.html above a file makes no site of its neighbours', () => {
  for (const stray of ['package.json', 'index.html']) {
    const strangers = {
      [stray]: '{}',
      'other/a.css': BEFORE,
      'other/page.html': link(BEFORE),
      'other/data.json': JSON.stringify({ 'a.css': digest(BEFORE) }),
      'work/mine/.cache/page.html': link(BEFORE, '../a.css'),
      'work/mine/copy.html': link(BEFORE, 'elsewhere/a.css'),
      'work/mine/notes.json': JSON.stringify([digest(BEFORE)])
    }
    const site = css => ({ ...strangers, 'work/mine/a.css': css, 'work/mine/page.html': link(css) })
    const folder = safariProject(site(BEFORE))
    const { stdout, stderr } = runAfter(PRINT_OPENED, folder, ['work/mine/a.css', '--write'])
    assert.deepEqual(snapshot(folder), snapshot(safariProject(site(AFTER))))
    assert.match(stderr, /^work\/mine\/page\.html: note: written too/m)
    assert.match(stderr, /^work\/mine\/notes\.json: note: .*does not name that file/m)
    assert.doesNotMatch(stdout, /\.cache|other\/(?:a\.css|data\.json)/)
  }
})

test('outside the inputs, a hash follows the file that its reference leads to', () => {
  const site = css => ({
    'package.json': '{}',
    'dist/css/a.css': css,
    'dist/en/index.html': link(css, '../css/a.css'),
    'dist/en/deep/er/page.html': link(css, '/docs/css/a.css'),
    'dist/en/based.html': `<base href="/">${link(css, 'css/a.css')}`,
    'dist/.vite/manifest.json': JSON.stringify({ main: { file: 'css/a.css', integrity: digest(css) } }),
    'dist/old/css/a.css': BEFORE,
    'dist/old/index.html': link(BEFORE, 'css/a.css'),
    'dist/app/package.json': '{}',
    'dist/app/index.html': link(BEFORE, '/css/a.css')
  })
  const folder = safariProject(site(BEFORE))
  assert.equal(run(folder, ['dist/css/a.css', '--write']).status, 0)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(site(AFTER))))
})

test("a page's style is updated in the policy above it, and in no other page's", () => {
  const policy = css => `style-src '${digest(css)}'`
  const site = css => ({
    'package.json': '{}',
    'dist/_headers': policy(css),
    'dist/blog/post.html': `<meta content="${policy(css)}"><style>${css}</style>`,
    'dist/blog/other.html': `<meta content="${policy(BEFORE)}">`
  })
  const folder = safariProject(site(BEFORE))
  assert.equal(run(folder, ['dist/blog/post.html', '--write']).status, 0)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(site(AFTER))))
})

test('each package.json bounds a site, but for a library that a page loads', () => {
  const folder = safariProject({
    'package.json': '{}',
    'one/package.json': '{}',
    'one/a.css': NARROW,
    'two/package.json': '{}',
    'two/a.css': WIDE,
    'three/package.json': '{}',
    'three/index.html': `<link rel=stylesheet href=lib/grid.css><style>${NARROW}</style>`,
    'three/lib/package.json': '{}',
    'three/lib/grid.css': WIDE
  })
  const { messages, summary } = json(folder, '.', '--lint')
  assert.deepEqual(
    messages.map(({ file, related }) => [file, related.map(({ file }) => file)]),
    [['three/index.html', ['three/lib/grid.css']]]
  )
  assert.deepEqual([summary.files, summary.closeGaps], [4, []])
})

test('the lint passes over what git ignores below the folder that is named, and over links into node_modules', () => {
  const names = ['app/src/a.css', 'app/src/a.min.css', 'app/src/kept.min.css', 'app/dist/a.css', 'app/dist/b.min.css']
  const folder = safariProject({
    ...Object.fromEntries([...names, 'node_modules/kit/a.css'].map(name => [name, NEVER])),
    '.git/HEAD': '',
    '.gitignore': '\uFEFFdist/\r\n*.min.css\r\n',
    'app/src/.gitignore': '!kept.min.css'
  })
  fs.symlinkSync('../node_modules/kit', path.join(folder, 'app/kit'))
  fs.symlinkSync('../node_modules/kit/a.css', path.join(folder, 'app/kit.css'))
  fs.symlinkSync('dist', path.join(folder, 'app/latest'))
  fs.symlinkSync('dist/a.css', path.join(folder, 'app/latest.css'))
  for (const input of ['.', 'app', '**/*.css']) {
    assert.deepEqual(placesIn(folder, input, '--lint'), ['app/src/a.css', 'app/src/kept.min.css'])
  }
  assert.deepEqual(placesIn(folder, 'app/dist', '--lint'), ['app/dist/a.css', 'app/dist/b.min.css'])
})

test('a folder gives .pcss files, and what its pages load from a copy of node_modules', () => {
  const page = '<link rel=stylesheet href="/node_modules/x/x.css">'
  const folder = safariProject({
    'dist/index.html': page,
    'dist/a.pcss': BEFORE,
    'dist/node_modules/x/package.json': '{}',
    'dist/node_modules/x/x.css': `@import "y.css";${BEFORE}`,
    'dist/node_modules/x/y.css': BEFORE,
    'dist/node_modules/x/unused.css': BEFORE,
    'project/package.json': '{}',
    'project/index.html': page,
    'project/node_modules/x/x.css': BEFORE
  })
  const inPackage = ['dist/node_modules/x/x.css', 'dist/node_modules/x/y.css']
  assert.deepEqual(placesIn(folder, 'dist', '--check'), ['dist/a.pcss', ...inPackage])
  assert.match(run(folder, ['project', '--write']).stderr, /x\.css: note: .*installed package/)
  assert.equal(read(folder, 'project/node_modules/x/x.css'), BEFORE)
})

test('folders that link to each other are read once each', () => {
  const names = [...'abcdefghijkl']
  const folder = safariProject(Object.fromEntries(names.map(name => [`${name}/x.css`, BEFORE])))
  for (const from of names) for (const to of names) fs.symlinkSync(`../${to}`, path.join(folder, from, `to-${to}`))
  for (const input of ['.', '**/*.css']) {
    assert.deepEqual(
      placesIn(folder, input, '--check').sort(),
      names.map(name => `${name}/x.css`)
    )
  }
})

test('a glob and --ignore take the backslashes of Windows', () => {
  const folder = safariProject({ 'dist/a.css': BEFORE, 'dist/vendor/b.css': BEFORE })
  assert.deepEqual(placesIn(folder, 'dist\\*.css', '--check'), ['dist/a.css'])
  assert.deepEqual(placesIn(folder, 'dist\\**\\*.css', '--check', '--ignore', 'dist\\vendor\\*.css'), ['dist/a.css'])
})

test('a script that a page loads from another package keeps a gap open', () => {
  const folder = safariProject({
    'dist/index.html': `<style>${NARROW}${WIDE}</style><script src=lib/menu.js></script>`,
    'dist/lib/package.json': '{}',
    'dist/lib/menu.js': "matchMedia('(max-width: 767px)')"
  })
  const before = snapshot(folder)
  assert.match(run(folder, ['dist', '--write', '--close-gaps']).stderr, /dist\/lib\/menu\.js.*\(skipped\)/)
  assert.deepEqual(snapshot(folder), before)
})

test('the lint pairs a named file with its neighbours only if a page there refers to it', () => {
  const flat = {
    'a.css': WIDE,
    'other.css': NARROW,
    'other.js': 'innerWidth <= 768',
    'other.html': link('', 'other.css')
  }
  assert.deepEqual(placesIn(safariProject(flat), 'a.css', '--lint'), [])
  assert.ok(placesIn(safariProject({ ...flat, 'page.html': link(WIDE) }), 'a.css', '--lint').includes('other.css'))
})

test('in a named folder, what is ignored or lies behind a link keeps a hash that has no reference', () => {
  const list = css => JSON.stringify([digest(css)])
  const site = css => {
    const strangers = { 'dist/vendor/list.json': list(BEFORE), 'elsewhere/list.json': list(BEFORE) }
    const folder = safariProject({ ...strangers, 'dist/a.css': css, 'dist/list.json': list(css) })
    fs.symlinkSync('../elsewhere', path.join(folder, 'dist/linked'))
    return folder
  }
  const folder = site(BEFORE)
  const { stderr } = run(folder, ['dist', '--write', '--ignore', 'vendor'])
  assert.deepEqual(snapshot(folder), snapshot(site(AFTER)))
  assert.equal(stderr.match(/does not name that file/g).length, 2)
})

test('a template among the pages keeps a gap open, as it may have the same bound', () => {
  const folder = safariProject({
    'index.html': link(NARROW + WIDE),
    'a.css': NARROW + WIDE,
    'shop.php': `<style>${NARROW}</style>`
  })
  const before = snapshot(folder)
  for (const flags of [['--lint'], ['--write', '--close-gaps']]) {
    assert.match(run(folder, ['.', ...flags]).stderr, /because shop\.php is a source file/)
  }
  assert.deepEqual(snapshot(folder), before)
})

test('a link to a source, as "Edit this page" is, makes no site of the project', () => {
  const links = ['https://git.example/me/edit/main/docs/a.md', 'https://git.example/me/old/a.css.js', '../docs/a.md']
  const folder = safariProject({
    'dist/index.html': `<link rel=stylesheet href=a.css>${links.map(url => `<a href="${url}">Edit</a>`).join('')}`,
    'dist/a.css': WIDE,
    ...{ 'package.json': '{}', 'docs/a.md': '', 'old/a.css': NARROW, 'old/a.css.js': '' }
  })
  assert.deepEqual(placesIn(folder, 'dist', '--lint'), [])
})
