import assert from 'node:assert/strict'
import { test } from 'node:test'
import { AnyMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { transformSync } from 'esbuild'
import { QUERY, read } from '../support/fixtures.js'
import { AFTER, BEFORE, run, safariProject, snapshot } from './run.js'

const SOURCE = `.first { top: 0 }\n@media ${QUERY} {\n  .second { content: "é😀" }\n}\n.third { top: 1px }\n`
const built = transformSync(SOURCE, {
  loader: 'css',
  minifyWhitespace: true,
  charset: 'utf8',
  sourcemap: 'external',
  sourcefile: '../src/a.css'
})
const pointingAt = url => `${built.code}/*# sourceMappingURL=${url} */\n`

/** The source and the line that the map gives for the last place of each word. */
function origins(text, map, words) {
  return words.map(word => {
    const lines = text.slice(0, text.lastIndexOf(word)).split(/\r\n?|\n/)
    const { source, line, column } = originalPositionFor(new AnyMap(map), {
      line: lines.length,
      column: lines.at(-1).length
    })
    return `${source}:${line}:${column}`
  })
}

function assertTrue(css, map, source = '../src/a.css') {
  assert.match(css, /-webkit-min-device-pixel-ratio/)
  assert.deepEqual(origins(css, map, ['.first', '.second', '.third']), [
    `${source}:1:0`,
    `${source}:3:2`,
    `${source}:5:0`
  ])
  assert.deepEqual(JSON.parse(map).sourcesContent, [SOURCE])
}

test('an existing map is chained where it lies, with or without --map, and its comment stays', () => {
  const cases = {
    relative: ['a%20b.map?v=1', 'a b.map'],
    hashed: ['a#1.css.map', 'a#1.css.map'],
    hidden: [undefined, 'a.css.map'],
    rooted: ['/maps/a.css.map', '../maps/a.css.map'],
    remote: ['https://cdn.example/v1/a.css.map', 'a.css.map']
  }
  const files = Object.entries(cases).flatMap(([name, [url, mapFile]]) => [
    [`${name}/css/a.css`, url ? pointingAt(url) : built.code],
    [`${name}/css/${mapFile}`, built.map]
  ])
  for (const flags of [[], ['--map']]) {
    const folder = safariProject(Object.fromEntries(files))
    const names = Object.keys(snapshot(folder))
    assert.doesNotMatch(run(folder, ['.', '--write', ...flags]).stderr, /note|error/)
    assert.deepEqual(Object.keys(snapshot(folder)), names)
    for (const [name, [url, mapFile]] of Object.entries(cases)) {
      const css = read(folder, name, 'css/a.css')
      assertTrue(css, read(folder, name, 'css', mapFile))
      assert.equal(/sourceMappingURL=(\S+)/.exec(css)?.[1], url)
    }
  }
})

test('an inline map is chained inline', () => {
  const urls = [
    `;charset=utf-8;base64,${Buffer.from(built.map).toString('base64')}`,
    `,${encodeURIComponent(built.map)}`
  ]
  for (const url of urls) {
    const folder = safariProject({ 'a.css': pointingAt(`data:application/json${url}`) })
    run(folder, ['a.css', '--write'])
    const css = read(folder, 'a.css')
    assertTrue(css, Buffer.from(/base64,(\S+)/.exec(css)[1], 'base64').toString())
  }
})

test('a map counts the lines that a lone CR ends', () => {
  const folder = safariProject({ 'a.css': SOURCE.replaceAll('\n', '\r') })
  for (const browsers of ['safari 15', 'ie 11']) {
    run(folder, ['a.css', '--write', '--map', '--browsers', browsers])
    const found = origins(read(folder, 'a.css'), read(folder, 'a.css.map'), ['.second', '.third'])
    assert.deepEqual(found, ['a.css:3:2', 'a.css:5:0'])
  }
})

test('a map keeps its sources as they are spelled, and its other fields', () => {
  const map = { ...JSON.parse(built.map), sourceRoot: 'webpack://app/', debugId: '1', ignoreList: [1] }
  Object.assign(map, { sources: ['./a.css', './unused.css'], sourcesContent: [SOURCE, ''] })
  const folder = safariProject({ 'a.css': built.code, 'a.css.map': JSON.stringify(map) })
  run(folder, ['a.css', '--write'])
  const { mappings, ...rest } = JSON.parse(read(folder, 'a.css.map'))
  assert.notEqual(mappings, map.mappings)
  assert.deepEqual({ ...rest, mappings: map.mappings }, map)
})

test('--out-dir takes the map along, and its sources are still found', () => {
  const folder = safariProject({ 'dist/a.css': pointingAt('a.css.map'), 'dist/a.css.map': built.map })
  run(folder, ['dist', '--out-dir', 'out/old'])
  assertTrue(read(folder, 'out/old/a.css'), read(folder, 'out/old/a.css.map'), '../../src/a.css')
  assert.equal(read(folder, 'dist/a.css.map'), built.map)
})

test('an index map is chained, section by section', () => {
  const code = built.code.trimEnd()
  const section = (name, line, column) => ({
    offset: { line, column },
    map: { ...JSON.parse(built.map), sources: [name] }
  })
  const sections = [section('a', 0, 0), section('b', 0, code.length), section('c', 1, 0)]
  const folder = safariProject({
    'a.css': `${code}${code.replace('third', 'tried')}\n${code.replace('third', 'three')}`,
    'a.css.map': JSON.stringify({ version: 3, sections })
  })
  assert.equal(run(folder, ['a.css', '--write', '--map']).status, 0)
  const found = origins(read(folder, 'a.css'), read(folder, 'a.css.map'), ['.third', '.tried', '.three'])
  assert.deepEqual(found, ['a:5:0', 'b:5:0', 'c:5:0'])
})

test('a map follows an edit that takes lines away', () => {
  const source = `@media (-webkit-min-device-pixel-ratio: 2),\n${QUERY} { .first { top: 0 } }\n.second { top: 0 }`
  const folder = safariProject({ 'a.css': `/* */${BEFORE}\n${source}` })
  run(folder, ['a.css', '--write', '--map'])
  run(folder, ['a.css', '--write', '--browsers', 'chrome 140'])
  const css = read(folder, 'a.css')
  assert.doesNotMatch(css, /webkit/)
  assert.deepEqual(origins(css, read(folder, 'a.css.map'), ['.first', '.second']), ['a.css:3:26', 'a.css:4:0'])
})

test("a script's map is chained", () => {
  const options = { minify: true, sourcemap: 'external', sourcefile: 'a.ts' }
  const { code, map } = transformSync(`matchMedia('${QUERY}')\nlater()`, options)
  const folder = safariProject({ 'a.js': `${code}//# sourceMappingURL=a.js.map\n//# debugId=1\n`, 'a.js.map': map })
  run(folder, ['a.js', '--write'])
  assert.match(read(folder, 'a.js'), /-webkit-/)
  assert.deepEqual(origins(read(folder, 'a.js'), read(folder, 'a.js.map'), ['later']), ['a.ts:2:0'])
})

test('a map that cannot be chained is left intact, with a message', () => {
  const site = css => ({
    'broken.css': css,
    'broken.css.map': '{ "version": 3',
    'remote.css': `${css}/*# sourceMappingURL=https://cdn.example/remote.css.map */`,
    'copy.css': `${css}/*# sourceMappingURL=https://cdn.example/owner.css.map */`,
    'owner.css': '',
    'owner.css.map': built.map
  })
  const folder = safariProject(site(BEFORE))
  const { status, stderr } = run(folder, ['.', '--write', '--map'])
  assert.equal(status, 0)
  const noted = stderr.match(/^\S+(?=: note: its source map is not updated)/gm)
  assert.deepEqual(noted, ['broken.css', 'copy.css', 'remote.css'])
  assert.deepEqual(snapshot(folder), snapshot(safariProject(site(AFTER))))
})
