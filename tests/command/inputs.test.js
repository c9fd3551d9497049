import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { PREFIXED, QUERY, project, read, rule } from '../support/fixtures.js'
import { AFTER, BEFORE, MAIN, bytesOf, run, safariProject, snapshot, spawn, succeeded } from './run.js'

/** The files that the command takes from these arguments, of those that would change. */
const taken = (folder, ...args) => run(folder, ['--check', ...args]).stderr.match(/^.+(?= would change$)/gm) ?? []

test("a file with no config takes the working folder's, and the summary names each config", () => {
  const folder = project({
    'app/.browserslistrc': 'safari 15',
    'copy/a.css': AFTER,
    'copy/b.css': BEFORE,
    'copy/new/package.json': '{ "browserslist": ["chrome 140"] }',
    'copy/new/c.css': AFTER
  })
  const app = path.join(folder, 'app')
  assert.equal(
    run(app, ['--write', '../copy']).stderr,
    'Targets from .browserslistrc\nTargets from ../copy/new/package.json\n3 files: 2 changed, 0 warnings\n'
  )
  assert.deepEqual(
    ['a.css', 'b.css', 'new/c.css'].map(name => read(folder, 'copy', name)),
    [AFTER, AFTER, BEFORE]
  )
  assert.match(run(app, ['--write', '../copy/a.css']).stderr, /^Targets from \.browserslistrc\n1 file/)
})

test('targets that nobody chose remove nothing, unless --remove is given', () => {
  const folder = project({ 'a.css': rule(`(min--moz-device-pixel-ratio: 2), ${QUERY}`) })
  assert.match(run(folder, ['--write', '.']).stderr, /^Targets from Browserslist's defaults.*\n1 file/)
  assert.match(read(folder, 'a.css'), /-moz-/)
  assert.match(run(folder, ['a.css', '--remove']).stdout, /^@media (?!.*-moz-)/)
  assert.deepEqual(run(folder, [], { input: AFTER, env: { BROWSERSLIST: 'chrome 140' } }), succeeded(BEFORE))
})

test('a path that exists is literal, also at the start of a glob', () => {
  const names = ['app/(shop)/a.css', 'app/shop/a.css', 'app/[id]/a.css', 'app/i/a.css']
  const folder = safariProject(Object.fromEntries(names.map(name => [name, BEFORE])))
  assert.deepEqual(taken(folder, 'app/(shop)/*.css'), ['app/(shop)/a.css'])
  assert.deepEqual(taken(folder, '**/(shop)/*.css'), ['app/(shop)/a.css'])
  assert.deepEqual(taken(folder, 'app/[id]/*.css'), ['app/[id]/a.css'])
  assert.deepEqual(taken(folder, 'app/{i,shop}/*.css'), ['app/i/a.css', 'app/shop/a.css'])
})

test('a linked folder and a name with a query are read, and a named pipe is named', () => {
  const folder = safariProject({ 'dist/a.css?ver=1': BEFORE, 'shared/b.css': BEFORE })
  fs.symlinkSync('../shared', path.join(folder, 'dist/linked'))
  fs.symlinkSync('..', path.join(folder, 'dist/up'))
  fs.symlinkSync('../dist', path.join(folder, 'shared/back'))
  assert.deepEqual(taken(folder, 'dist'), ['dist/a.css?ver=1', 'dist/linked/b.css'])
  spawn(folder, ['mkfifo', 'dist/pipe.css'])
  for (const input of ['dist', 'dist/pipe.css']) {
    assert.match(run(folder, [input, '--write']).stderr, /error: dist\/pipe\.css: it is not a regular file/)
  }
  const piped = ['sh', '-c', `echo '${BEFORE}' | "$0" "$1" /dev/stdin`, process.execPath, MAIN]
  assert.deepEqual(spawn(folder, piped), succeeded(`${AFTER}\n`))
})

test('--ignore takes names, folders and globs', () => {
  const names = ['dist/a.css', 'dist/a.min.css', 'dist/(old)/b.css', 'dist/vendor/c.css']
  const folder = safariProject(Object.fromEntries(names.map(name => [name, BEFORE])))
  const ignored = (...patterns) => {
    const kept = taken(folder, 'dist', ...patterns.flatMap(pattern => ['--ignore', pattern]))
    return names.filter(name => !kept.includes(name))
  }
  assert.deepEqual(ignored('*.min.css', 'dist/(old)'), ['dist/a.min.css', 'dist/(old)/b.css'])
  assert.deepEqual(ignored(path.join(folder, 'dist/*.min.css')), ['dist/a.min.css'])
  assert.deepEqual(ignored('vendor/'), ['dist/vendor/c.css'])
  assert.deepEqual(ignored('vendor/**', './dist/*.min.css'), ['dist/a.min.css', 'dist/vendor/c.css'])
  assert.deepEqual(run(folder, ['--check', 'dist/a.min.css', '--ignore', '*.min.css']), succeeded(''))
})

const sources = list => ({
  'a.scss': `// retina, isn't it\n${rule(list)}\n@media (min-resolution: #{$ratio}dppx) { a { b: c } }`,
  'a.less': `// retina\n${rule(list)}\n// ${BEFORE}`,
  'a.sass': `// retina\n@media ${list}\n  a\n    color: red\n`,
  'a.vue': `<template><textarea/></template>\n<style lang="scss">\n// retina\n${rule(list)}</style>`,
  'a.svelte': `<source media="${list}" />\n<style>${rule(list)}</style>`,
  'a.astro': `---\nconst a = 1 < 2\n---\n<style>${rule(list)}</style>`,
  'a.SVG': `<svg xmlns="http://www.w3.org/2000/svg"><script href="a.js"/><style>${rule(list)}</style></svg>`
})

test('Sass, Less, components and SVG work by name, and by a glob that names their extension', () => {
  for (const args of [Object.keys(sources(QUERY)), ['*.{scss,less,sass}', '**/*.@(vue|svelte|astro)', '*.SVG']]) {
    const folder = safariProject(sources(QUERY))
    assert.match(run(folder, ['--write', ...args]).stderr, /7 files: 7 changed, 0 warnings\n$/)
    assert.deepEqual(snapshot(folder), snapshot(safariProject(sources(PREFIXED))))
  }
  const folder = safariProject({ ...sources(QUERY), 'a.css': BEFORE })
  assert.deepEqual(taken(folder, '.', '*'), ['a.css'])
})

test('a script is read as a script when it is named, and in a folder with --scripts', () => {
  const script = list => `// ${BEFORE}\nmatchMedia('${list}')\nconst style = css\`${rule(list)}\`\n`
  const folder = safariProject({ 'a.js': script(QUERY), 'b.mjs': script(QUERY), 'c.css': BEFORE })
  assert.deepEqual(run(folder, ['a.js']), succeeded(script(PREFIXED)))
  assert.deepEqual(taken(folder, '.'), ['c.css'])
  assert.deepEqual(taken(folder, '*.js'), ['a.js'])
  assert.deepEqual(taken(folder, '.', '--scripts'), ['a.js', 'b.mjs', 'c.css'])
})

test('the flags of all queries, image-set() and gaps reach the rewrite', () => {
  const output = (input, ...flags) => run(safariProject(), ['--browsers', 'chrome 100', ...flags], { input }).stdout
  const gap = rule('(max-width: 767px)') + rule('(min-width: 768px)')
  const cases = [
    [[[], ['--all-queries']], ['--no-all-queries'], rule('(width >= 40em)'), /\(min-width: 40em\)/],
    [[[], ['--image-set']], ['--no-image-set'], 'a { background: image-set("a.png" 192dpi) }', /-webkit-image-set/],
    [[['--close-gaps-at', '640, 768px']], [], gap, /\(max-width: 767\.98px\)/]
  ]
  for (const [ons, off, input, expected] of cases) {
    assert.equal(output(input, ...off), input)
    for (const on of ons) assert.match(output(input, ...on), expected)
  }
})

/** In each of these, the character ends in the byte of a backslash. */
const ENDS_IN_BACKSLASH = { Shift_JIS: '\x95\x5c', GBK: '\xd5\x5c', Big5: '\xb3\x5c' }

test('Shift_JIS, GBK and Big5 give the result that UTF-8 gives, and keep every other byte', () => {
  // Bytes that do not survive decoding and encoding: a character with two codes, and broken ones.
  const odd = '\xed\x40 \xff \x81 '
  const files = css =>
    Object.entries(ENDS_IN_BACKSLASH).flatMap(([name, character]) => {
      const text = `a:after{content:"${character}"}${css}/*${odd}*/b:after{content:"${character}${BEFORE}"}${css}`
      return [
        [`${name}.css`, Buffer.from(`@charset "${name}";${text}`, 'latin1')],
        [`${name}.html`, Buffer.from(`<META CHARSET=${name}><style>${text}</style>`, 'latin1')],
        [`${name}.xhtml`, Buffer.from(`<?xml version="1.0" encoding='${name}'?><style>${text}</style>`, 'latin1')]
      ]
    })
  const folder = safariProject(Object.fromEntries(files(BEFORE)))
  assert.equal(run(folder, ['--write', '.']).status, 0)
  for (const [name, bytes] of files(AFTER)) assert.deepEqual(bytesOf(folder, name), bytes, name)
})

test("a fallback that repeats the author's text repeats the author's bytes", () => {
  const names = [
    ['@charset "Shift_JIS";', ENDS_IN_BACKSLASH.Shift_JIS],
    ['@charset "windows-1252";', '\x81\x80'],
    ['@charset "windows-1253";', '\xaa'],
    ['@charset "gbk";', '\x94\x39\xfc\x36\x80'],
    ['@charset "unicode";', '\xc3\xa9'],
    ['', '\xe9\x9d']
  ]
  const sheet = ([charset, name]) => Buffer.from(`${charset}a{background:image-set("${name}.png" 192dpi)}`, 'latin1')
  const folder = safariProject(Object.fromEntries(names.map((name, index) => [`${index}.css`, sheet(name)])))
  assert.equal(run(folder, ['.', '--write', '--browsers', 'chrome 109']).status, 0)
  for (const [index, [, name]] of names.entries()) {
    const css = bytesOf(folder, `${index}.css`).toString('latin1')
    assert.ok(css.includes(`-webkit-image-set(url("${name}.png") 2x)`), css)
  }
})

test('a script is UTF-8, whatever its strings say', () => {
  const script = list => `const head = "<meta charset=big5>", end = "中\\\\"\nmatchMedia('${list}')`
  assert.deepEqual(run(safariProject({ 'a.js': script(QUERY) }), ['a.js']), succeeded(script(PREFIXED)))
})

test('an encoding that could be misread is refused by name', () => {
  const folder = safariProject({
    'undeclared.css': Buffer.from(`a:after{content:"${ENDS_IN_BACKSLASH.Shift_JIS}"}${BEFORE}`, 'latin1'),
    'stateful.css': `@charset "ISO-2022-JP";a:after{content:"\x1b$B$"\x1b(B"}${BEFORE}`,
    'no-query.css': Buffer.from(`a:after{content:"${ENDS_IN_BACKSLASH.Shift_JIS}"}`, 'latin1')
  })
  const { status, stderr } = run(folder, ['--write', '.'])
  assert.equal(status, 2)
  assert.match(stderr, /stateful\.css: .*ISO-2022-JP.*\n.*undeclared\.css: .*add @charset.*2 errors/s)
})

test('a plain stylesheet loads no package that it does not need', () => {
  const hook = `import fs from 'node:fs'
    export function load(url, context, next) {
      fs.appendFileSync('loaded.txt', url + '\\n')
      return next(url, context)
    }`
  const spy = `import fs from 'node:fs'
    import { createRequire, register } from 'node:module'
    register('./hook.mjs', import.meta.url)
    process.on('exit', () => fs.appendFileSync('loaded.txt', Object.keys(createRequire(import.meta.url).cache).join('\\n')))`
  const folder = safariProject({ 'a.css': `/* é */${BEFORE}`, 'hook.mjs': hook, 'spy.mjs': spy })
  assert.equal(spawn(folder, [process.execPath, '--import', './spy.mjs', MAIN, '--write', 'a.css']).status, 0)
  const loaded = fs.readFileSync(path.join(folder, 'loaded.txt'), 'utf8')
  assert.match(loaded, /node_modules\/browserslist/)
  assert.doesNotMatch(loaded, /node_modules\/(?:@babel|htmlparser2|iconv-lite|picomatch|postcss|diff|ignore)/)
})
