import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { PREFIXED, QUERY, read, rule } from '../support/fixtures.js'
import { AFTER, BEFORE, MAIN, run, safariProject, snapshot, spawn } from './run.js'

const [NARROW, CLOSED, WIDE] = ['(max-width: 767px)', '(max-width: 767.98px)', '(min-width: 768px)']

const site = narrow => ({
  'dist/index.html': `<link rel=stylesheet href=css/wide.css media="${narrow}">`,
  'dist/css/narrow.css': rule(narrow),
  'dist/css/wide.css': rule(WIDE)
})

/** Runs the command on these files, and expects those others. */
function assertBecomes(files, args, expected, status = 0) {
  const folder = safariProject(files)
  const result = run(folder, args)
  assert.equal(result.status, status, result.stderr)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(expected)))
  return result
}

test('a breakpoint moves in every file', () => {
  for (const flags of [['--close-gaps'], ['--close-gaps-at', '768'], ['--lint', '--close-gaps']]) {
    assertBecomes(site(NARROW), ['dist', '--write', ...flags], site(CLOSED))
  }
})

test('a gap stays open if a file that is not written has its breakpoint, and that file is named', () => {
  const holders = [
    [{}, ['dist/css'], 'dist/index.html'],
    [{}, ['dist', '--ignore', 'narrow.css'], 'dist/css/narrow.css'],
    [{ 'dist/a.js': `matchMedia('${NARROW}')` }, ['dist'], 'dist/a.js'],
    [{ 'dist/a.js': 'menu(innerWidth > 767)' }, ['dist', '--scripts'], 'dist/a.js']
  ]
  for (const [more, args, holder] of holders) {
    const files = { ...site(NARROW), ...more }
    const { stderr } = assertBecomes(files, [...args, '--write', '--close-gaps'], files)
    assert.match(stderr, new RegExp(`^${holder}:1:\\d+: warning: .*\\(skipped\\)$`, 'm'))
    const linted = assertBecomes(files, [...args, '--write', '--lint', '--close-gaps'], files, 1)
    assert.ok(linted.stdout.includes(holder))
    assert.doesNotMatch(linted.stderr, /Safe to close/)
  }
})

test('a script moves with --scripts, or when it is named for a rewrite', () => {
  const withScript = narrow => ({ ...site(narrow), 'dist/a.js': `matchMedia('${narrow}')` })
  for (const flags of [
    ['--close-gaps', '--scripts'],
    ['--close-gaps', 'dist/a.js'],
    ['--lint', '--close-gaps', '--scripts']
  ]) {
    assertBecomes(withScript(NARROW), ['dist', '--write', ...flags], withScript(CLOSED))
  }
})

test('a file that cannot be read or written leaves no breakpoint half moved, and stops no other file', () => {
  const obstacles = [
    folder => fs.linkSync(path.join(folder, 'dist/index.html'), path.join(folder, 'cache')),
    folder => fs.writeFileSync(path.join(folder, 'dist/more.css'), Buffer.from(`\uFEFF${rule(NARROW)}`, 'utf16le'))
  ]
  for (const obstruct of obstacles) {
    for (const flags of [['--close-gaps'], ['--close-gaps-at', '768'], ['--lint', '--close-gaps-at', '768']]) {
      const folder = safariProject({ ...site(NARROW), 'dist/free.css': BEFORE })
      obstruct(folder)
      const before = snapshot(folder)
      const { status, stderr } = run(folder, ['dist', '--write', ...flags])
      assert.equal(status, 2)
      assert.match(stderr, /narrow\.css: note: not written|stays open/)
      assert.deepEqual(snapshot(folder), { ...before, 'dist/free.css': AFTER })
    }
  }
})

test('a <style> whose text a script of the site has stays in both', () => {
  const files = list => ({
    'index.html': `<style>\n${BEFORE}\n</style><style>@media ${list} { b { top: 0 } }</style><script src=chunks/page.js></script>`,
    'chunks/page.js': `jsx('style', { children: ${JSON.stringify(`\n${BEFORE}\n`)} })`,
    'a.css': rule(list)
  })
  for (const flags of [[], ['--scripts']]) {
    const { stderr } = assertBecomes(files(QUERY), ['.', '--write', ...flags], files(PREFIXED))
    assert.match(stderr, /^index\.html:2:8: warning: .*Vite or webpack plugin.*\(skipped\)$/m)
  }
  const folder = safariProject(files(QUERY))
  run(folder, ['chunks/page.js', '--write'])
  run(folder, ['.', '--lint', '--write', '--scripts'])
  assert.deepEqual(snapshot(folder), snapshot(safariProject(files(PREFIXED))))
})

test('one bad Browserslist config is one error, and the files of another config are written', () => {
  const pages = Object.fromEntries(['a', 'b', 'c/d'].map(name => [`bad/${name}.css`, BEFORE]))
  const folder = safariProject({ ...pages, 'bad/.browserslistrc': 'netscape 4', 'good.css': BEFORE })
  const { status, stderr } = run(folder, ['.', '--write'])
  assert.equal(status, 2)
  assert.match(stderr, /^resolution-prefixer: error: bad\/\.browserslistrc: .*netscape.*\n.*\n.* 1 error\n$/)
  assert.deepEqual([read(folder, 'bad/a.css'), read(folder, 'good.css')], [BEFORE, AFTER])
})

test('--lint --write moves no breakpoint, and "Safe to close" is a command that closes the gap', () => {
  const name = `it's $HOME "here"`
  const files = narrow => ({
    [`${name}/index.html`]: '<link rel=stylesheet href=a.css><script src=a.js></script>',
    [`${name}/a.css`]: `${rule(WIDE)}${BEFORE}`,
    [`${name}/a.js`]: `matchMedia('${narrow}')`,
    [`${name}/old files/b.css`]: AFTER
  })
  const lint = [name, '--lint', '--scripts', '--no-add', '--ignore', 'old files']
  const folder = safariProject(files(NARROW))
  const { stderr } = run(folder, [...lint, '--write'])
  assert.deepEqual(snapshot(folder), snapshot(safariProject(files(NARROW))))

  const advice = /^Safe to close: npx resolution-prefixer (.*)$/m.exec(stderr)[1]
  assert.equal(spawn(folder, ['sh', '-c', `"$0" "$1" ${advice}`, process.execPath, MAIN]).status, 0)
  assert.deepEqual(snapshot(folder), snapshot(safariProject(files(CLOSED))))
  assert.equal(run(folder, lint).status, 0)
})

test('no gap is called safe to close if the command for it would leave a source as it is', () => {
  const folder = safariProject({ ...site(NARROW), 'dist/Menu.vue': `<style>${rule(NARROW)}</style>` })
  assert.match(run(folder, ['dist', '--lint']).stderr, /^No gap is known to be safe to close.*Menu\.vue.*--audit/m)
})
