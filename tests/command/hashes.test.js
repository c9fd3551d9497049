import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { test } from 'node:test'
import zlib from 'node:zlib'
import { launchChromium, unlessInstalled } from '../support/engines.js'
import { PREFIXED, QUERY, read, rule, writeFiles } from '../support/fixtures.js'
import { AFTER, BEFORE, bytesOf, digest, link, run, safariProject, snapshot, succeeded } from './run.js'

const hash = (text, algorithm, spelling) => createHash(algorithm).update(text).digest(spelling)

/** Builds a site from `QUERY`, runs the command, and expects the site that `PREFIXED` builds. */
function assertFollows(site, args) {
  const folder = safariProject(site(QUERY))
  const { status, stderr } = run(folder, args)
  assert.equal(status, 0, stderr)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(site(PREFIXED))))
}

test('hashes follow along a chain: a stylesheet, the script that loads it, the page, and a manifest', () => {
  const site = list => {
    const css = rule(list)
    const loader = `load('a.css', '${digest(css, 'sha512')}')`
    const inline = `load('assets/loader.js', '${digest(loader)}')`
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src '${digest(inline)}'">`
    const page = `${policy}${link(css, 'assets/a.css')}<script>${inline}</script>`
    return {
      'dist/assets/a.css': css,
      'dist/assets/loader.js': loader,
      'dist/index.html': page,
      'dist/.vite/manifest.json': JSON.stringify({ 'index.html': digest(page), other: digest('other') }),
      'dist/ngsw.json': JSON.stringify({ '/index.html': hash(page, 'sha1', 'hex') }),
      'package.json': '{}',
      'index.html': link(BEFORE)
    }
  }
  for (const input of ['dist', 'dist/assets', 'dist/assets/a.css', 'dist/**/*.css'])
    assertFollows(site, [input, '--write'])
})

test('with no home page, a manifest that names a file is of its site, and another project is not', () => {
  const site = list => ({
    'one/package.json': '{}',
    'one/public/assets/a.css': rule(list),
    'one/public/manifest.json': `{"\\/assets\\/a.css":"${digest(rule(list))}"}`,
    'two/page.html': link(BEFORE)
  })
  assertFollows(site, ['one/public/assets/a.css', '--write'])
})

test('--scripts rewrites an inline script, and its hash follows', () => {
  const script = list => `matchMedia('${list}')`
  const site = list => ({ 'a.html': `<script>${script(list)}</script>`, _headers: digest(script(list)) })
  assertFollows(site, ['.', '--write', '--scripts'])
  assertFollows(() => site(QUERY), ['.', '--write'])
})

test('the hash of a <style> is that of its text, as a browser reads it', () => {
  const site = list => ({
    'a.html': Buffer.from(`<meta charset=windows-1251><STYLE>/* \xff */\r\n${rule(list)}</STYLE>`, 'latin1'),
    'b.html': `\uFEFF<svg><style>a &gt; b {} ${rule(list)}</style></svg>`,
    _headers: `style-src '${digest(`/* я */\n${rule(list)}`)}'`,
    '.htaccess': `style-src '${digest(`a > b {} ${rule(list)}`, 'sha512', 'base64url')}'`
  })
  assertFollows(site, ['.', '--write'])
})

test('a hash is found however a template has escaped it', () => {
  const css = Array.from({ length: 99 }, (_, index) => `/*${index}*/${BEFORE}`).find(text =>
    /(?=.*\+)(?=.*\/)/.test(digest(text))
  )
  const escapes = [
    { '+': '&#43;', '=': '&#x3D;' },
    { '+': '&#x2B;', '/': '&sol;' },
    { '+': '\\u002B', '/': '\\/' }
  ]
  const spellings = escapes.map(escape => digest(css).replace(/[+/=]/g, sign => escape[sign] ?? sign))
  const folder = safariProject({ 'a.css': css, 'list.txt': spellings.join('\n') })
  run(folder, ['.', '--write'])
  assert.deepEqual(read(folder, 'list.txt').split('\n'), Array(3).fill(digest(read(folder, 'a.css'))))
})

test("a hash that is part of the file's name stays", () => {
  const name = hash(BEFORE, 'sha256', 'hex')
  assertFollows(list => ({ [`${name}.css`]: rule(list), 'chunks.js': `load("${name}" + ".css")` }), ['.', '--write'])
})

test('a name with a hash keeps its old hash beside the new, as a visitor may have the old file for ever', () => {
  const hugo = `main.${hash(BEFORE, 'sha256', 'hex')}.css`
  for (const name of [hugo, 'app.3f2a1c9d.css', 'index-BxK_a-Zq.css']) {
    const site = (css, ...digests) => ({
      [name]: css,
      'a.html': `<link href=${name} integrity="${digests.join(' ')}">`,
      'manifest.json': JSON.stringify({ integrity: digests.join(' ') }),
      _headers: `style-src '${digests.join("' '")}'`
    })
    const folder = safariProject(site(BEFORE, digest(BEFORE)))
    run(folder, ['.', '--write'])
    assert.deepEqual(snapshot(folder), snapshot(safariProject(site(AFTER, digest(AFTER), digest(BEFORE)))))
  }
})

test("the revisions of a Workbox list follow, also a page's, which changes for its hash", () => {
  const site = list => {
    const files = { 'a.css': rule(list), 'index.html': link(rule(list)) }
    const entries = Object.entries(files).map(([url, text]) => `{url:"${url}",revision:"${hash(text, 'md5', 'hex')}"}`)
    return { ...files, 'sw.js': `precacheAndRoute([${entries}])` }
  }
  assertFollows(site, ['.', '--write'])
})

test('the hashes of a source map and of a compressed copy follow', () => {
  const map = JSON.stringify({ version: 3, sources: ['a.scss'], names: [], mappings: 'AAAA,gCAAgC' })
  const folder = safariProject({ 'a.css': BEFORE, 'a.css.map': map, 'a.css.gz': zlib.gzipSync(BEFORE) })
  const table = () => ['a.css.map', 'a.css.gz'].map(name => hash(bytesOf(folder, name), 'sha1', 'hex'))
  const before = table()
  writeFiles(folder, { 'ngsw.json': JSON.stringify(before) })
  run(folder, ['.', '--write'])
  assert.deepEqual(JSON.parse(read(folder, 'ngsw.json')), table())
  assert.ok(table().every(hex => !before.includes(hex)))
})

test('a link to another server, or to a version, accepts the old copy and the new', () => {
  const folder = safariProject({ 'a.css': BEFORE, 'a.html': link(BEFORE, 'https://cdn.example/a.css') })
  writeFiles(folder, { 'b.html': `<link href=a.css?v=1 integrity=${digest(BEFORE, 'sha384')}>` })
  run(folder, ['.', '--write'])
  const both = `integrity="${digest(AFTER, 'sha384')} ${digest(BEFORE, 'sha384')}">`
  for (const name of ['a.html', 'b.html']) assert.ok(read(folder, name).endsWith(both), name)
})

test('--check names the file with a hash, --out-dir writes it, and standard output follows its own', () => {
  const folder = safariProject({ 'dist/a.css': BEFORE, 'dist/_headers': digest(BEFORE) })
  assert.match(run(folder, ['dist', '--check']).stderr, /^dist\/_headers would change\n {2}updates the hash/m)
  run(folder, ['dist', '--out-dir', 'out'])
  assert.deepEqual([read(folder, 'dist/_headers'), read(folder, 'out/_headers')], [digest(BEFORE), digest(AFTER)])
  const page = css => `<meta content="style-src '${digest(css)}'"><style>${css}</style>`
  assert.deepEqual(run(folder, [], { input: page(BEFORE) }), succeeded(page(AFTER)))
})

test('a hash that is also of a file that stays is refused by name', () => {
  const page = `<style>${BEFORE}</style>`
  const policy = css => `style-src '${digest(css)}'`
  const folder = safariProject({ 'a.html': page, 'sub/b.html': page, _headers: policy(BEFORE) })
  const before = snapshot(folder)
  const { status, stderr } = run(folder, ['a.html', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /a\.html and sub\/b\.html share a hash/)
  assert.deepEqual(snapshot(folder), before)
  assert.equal(run(folder, ['.', '--write']).status, 0)
  assert.equal(read(folder, '_headers'), policy(AFTER))
})

test('a file is not written unless the file with its hash can be', () => {
  const folder = safariProject({ 'dist/a.css': BEFORE, 'dist/free.css': `b{}${BEFORE}`, 'dist/a.html': link(BEFORE) })
  fs.linkSync(path.join(folder, 'dist/a.html'), path.join(folder, 'cache'))
  const before = snapshot(folder)
  const { status, stderr } = run(folder, ['dist', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /dist\/a\.html: it has another hard link.*\ndist\/a\.css: note: not written/)
  assert.deepEqual(snapshot(folder), { ...before, 'dist/free.css': `b{}${AFTER}` })
})

/** Sends only the compressed copies, under the policy in `_headers`. */
async function serveCompressed(folder) {
  const server = http.createServer(({ url }, response) => {
    const [copy, encoding, type] = url === '/a.css' ? ['a.css.br', 'br', 'css'] : ['index.html.gz', 'gzip', 'html']
    response.writeHead(200, {
      'Content-Type': `text/${type}`,
      'Content-Encoding': encoding,
      'Content-Security-Policy': read(folder, '_headers'),
      'Cache-Control': 'no-store'
    })
    response.end(bytesOf(folder, copy))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

test(
  'Chromium still styles a site with hashes and compressed copies',
  { skip: unlessInstalled('chromium') },
  async context => {
    const red = selector => `@media (min-resolution: 1dppx) { ${selector} { color: red } }`
    const html = `<!doctype html>${link(red('#linked'))}<style>${red('#inline')}</style><p id=linked><p id=inline>`
    const headers = `style-src 'self' '${digest(red('#inline'))}'`
    const folder = safariProject({
      'dist/a.css': red('#linked'),
      'dist/a.css.br': zlib.brotliCompressSync(red('#linked')),
      'dist/index.html': html,
      'dist/index.html.gz': zlib.gzipSync(html),
      'dist/_headers': headers
    })
    assert.equal(run(folder, ['dist', '--write']).status, 0)

    const dist = path.join(folder, 'dist')
    const server = await serveCompressed(dist)
    context.after(() => server.close())
    const browser = await launchChromium()
    context.after(() => browser.close())
    const page = await browser.newPage()
    const colors = async () => {
      await page.goto(`http://127.0.0.1:${server.address().port}/`)
      return page.$$eval('p', all => all.map(element => globalThis.getComputedStyle(element).color))
    }
    assert.deepEqual(await colors(), ['rgb(255, 0, 0)', 'rgb(255, 0, 0)'])
    const conditions = await page.evaluate('Array.from(document.styleSheets, sheet => sheet.cssRules[0].conditionText)')
    assert.deepEqual(conditions, Array(2).fill('(-webkit-min-device-pixel-ratio: 1), (min-resolution: 1dppx)'))

    writeFiles(dist, { _headers: headers, 'a.css.br': zlib.brotliCompressSync(red('#linked')) })
    assert.deepEqual(await colors(), ['rgb(0, 0, 0)', 'rgb(0, 0, 0)'], 'a stale policy and copy would unstyle it')
  }
)
