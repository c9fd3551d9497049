import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { Baseline } from '../../pkg/dist/output/baseline/baseline.js'
import { withoutClassHashes, withoutFileHashes } from '../../pkg/dist/output/baseline/names.js'
import { project, read, rule, writeFiles } from '../support/fixtures.js'
import { MAIN, run, safariProject, spawn } from './run.js'

const [NARROW, WIDE] = [rule('(max-width: 767px)'), rule('(min-width: 768px)')]
const NEVER = rule('(min-width: 900px) and (max-width: 100px)')
const LONG = rule(`(min-width: 900px) and\n${'  (min-height: 1px) and\n'.repeat(12)}(max-width: 100px)`)

const LINT = ['dist', '--lint', '--baseline', 'known.json']

function newPlaces(folder) {
  const { messages } = JSON.parse(run(folder, [...LINT, '--format', 'json']).stdout)
  return messages.flatMap(first => [first, ...first.repeats].map(({ file }) => `${first.code} ${file}`)).sort()
}

const SITE = {
  'dist/a.1f2e3d4c.css': `${NEVER}\n${NEVER}\n${NARROW}\n${NARROW}`,
  'dist/b.css': `${WIDE}\n${LONG}`,
  'dist/menu.js': 'menu(innerWidth <= 768)'
}

/** The site above with these files changed, or gone, beside a baseline. */
function siteWith(baseline, changes) {
  const files = Object.entries({ ...SITE, ...changes }).filter(([, text]) => text !== undefined)
  return safariProject({ ...Object.fromEntries(files), 'known.json': baseline })
}

test('the lint reports each place that its baseline does not know, and no other', () => {
  const folder = safariProject(SITE)
  const { status, stdout } = run(folder, [...LINT, '--update-baseline'])
  assert.deepEqual([status, stdout], [0, ''])
  const baseline = read(folder, 'known.json')
  assert.deepEqual(JSON.parse(baseline).findings[0], {
    code: 'breakpoint-gap',
    file: 'dist/a.*.css',
    subject: '(max-width:767px)',
    places: 2
  })

  const rebuiltAndPartlyFixed = {
    'dist/a.1f2e3d4c.css': undefined,
    'dist/a.9c8d7e6f.css': `\n\n${NARROW}${NEVER}`,
    'dist/b.css': SITE['dist/b.css'].replaceAll('\n', '\r\n')
  }
  assert.deepEqual(newPlaces(siteWith(`\uFEFF${baseline.replaceAll('\n', '\r\n')}`, rebuiltAndPartlyFixed)), [])
  const worse = { 'dist/a.1f2e3d4c.css': undefined, 'dist/new.css': NARROW + NEVER, 'dist/z.js': SITE['dist/menu.js'] }
  assert.deepEqual(newPlaces(siteWith(baseline, worse)), [
    'breakpoint-gap dist/new.css',
    'never-matches dist/new.css',
    'script-mismatch dist/z.js'
  ])
})

const VERSION_1 = `{
  "version": 1,
  "findings": [
    {"code":"breakpoint-gap","subject":"width 767 768","count":1},
    {"code":"never-matches","file":"dist/a.1f2e3d4c.css","subject":"(min-width:900px)and(max-width:100px)","count":2},
    {"code":"never-matches","file":"dist/b.css","subject":"(min-width:900px)and${'(min-height:1px)and'.repeat(7)}(min-he","count":1},
    {"code":"odd-layout","file":"dist/gone.css","subject":"767.2px","count":1},
    {"code":"script-mismatch","file":"dist/menu.js","subject":"innerWidth<=768","count":1}
  ]
}
`

const element = (selector, text, change = 'overflows', controls = 0) => ({ selector, text, change, controls })
const finding = (code, fields) => ({ code, severity: 'warning', page: 'a.html', ...fields })
const ODD = finding('odd-layout', { width: 767.2, elements: [element('h1', 'Shop', 'changes')] })

/** The findings of the audit that are new to a baseline. */
function newTo(text, findings) {
  const file = path.join(project({ 'known.json': text }), 'known.json')
  return inFolderOf(file, () => {
    const baseline = new Baseline(file, { audit: true })
    return findings.filter(each => baseline.newPartOf(each, [each]))
  })
}

function baselineOf(findings) {
  const file = path.join(project(), 'known.json')
  const baseline = new Baseline(file, { audit: true, updateBaseline: true })
  inFolderOf(file, () => findings.forEach(each => baseline.newPartOf(each, [each])))
  return String(baseline)
}

function inFolderOf(file, work) {
  const before = process.cwd()
  process.chdir(path.dirname(file))
  try {
    return work()
  } finally {
    process.chdir(before)
  }
}

test("version 1 passes on its unchanged site, and an update of the lint keeps the audit's part of it", () => {
  const folder = siteWith(VERSION_1, {})
  assert.deepEqual(newPlaces(folder), [])
  assert.deepEqual(newPlaces(siteWith(VERSION_1, { 'dist/new.css': NEVER })), ['never-matches dist/new.css'])
  run(folder, [...LINT, '--update-baseline'])
  assert.deepEqual(newPlaces(folder), [])
  const elsewhere = { ...ODD, width: 991.2 }
  for (const text of [VERSION_1, read(folder, 'known.json')])
    assert.deepEqual(newTo(text, [ODD, elsewhere]), [elsewhere])
})

test('a finding of the audit is new with another element or page, or a worse effect, and never for a fix', () => {
  const [help, table] = [element('button.btn', 'Help', 'vanishes', 1), element('table.Prices_table__aB3-x', '')]
  const lost = { ...ODD, severity: 'error', elements: [help, ...ODD.elements] }
  const five = { ...ODD, elements: [help, ...[...'abcd'].map(name => element(name, name, 'changes'))] }
  const wide = finding('too-wide', { from: 320, to: 500, elements: [table] })
  const img = element('img', '', 'heavy')
  const screens = [360, 412].map(width => ({ width, ratio: 2 }))
  const image = finding('wrong-sizes', { urls: ['/3f2a1c9d8e.jpg', '/b.jpg'], screens, elements: [img, img] })

  const pass = [
    [lost, ODD],
    [five, { ...five, elements: [...five.elements.slice(1), element('e', 'e', 'changes')] }],
    [wide, { ...wide, to: 400 }, { ...wide, from: 450 }],
    [wide, { ...wide, elements: [element('table.Prices_table__qwert', '')] }],
    [image, { ...image, urls: ['/0b1c2d3e4f.jpg', '/b.jpg'], screens: screens.slice(1) }],
    [image, { ...image, urls: ['/b.jpg'], elements: [img] }]
  ]
  for (const [known, ...now] of pass) assert.deepEqual(newTo(baselineOf([known]), now), [])

  const pay = { ...help, text: 'Pay now' }
  const fail = [
    [ODD, { ...ODD, elements: [pay, ...ODD.elements] }],
    [ODD, { ...ODD, elements: [element('h1', 'Shop', 'vanishes')] }],
    [ODD, { ...ODD, severity: 'error' }],
    [ODD, { ...ODD, page: 'c.html' }],
    [lost, { ...lost, elements: [pay] }],
    [five, { ...five, elements: [pay, ...five.elements.slice(0, 4)] }],
    [wide, { ...wide, to: 501 }],
    [{ ...wide, fontSize: 20 }, wide],
    [wide, { ...wide, elements: [table, table] }],
    [image, { ...image, screens: [{ width: 360, ratio: 3 }] }],
    [image, { ...image, urls: ['/logo.jpg'] }],
    [image, image, { ...image, urls: ['/0b1c2d3e4f.jpg'] }]
  ]
  for (const [known, ...now] of fail) assert.deepEqual(newTo(baselineOf([known]), now), now.slice(-1))
})

test("a bundler's hash is no part of a name, and a word is", () => {
  const files = [
    ['index-BxK_a9-Z.css', 'index-Dabcdefg.css'],
    ['index-qzxkvbae.css', 'index-BxK_a9-Z.css'],
    ['css/3f2a1c9d8e7b6a5f.css', 'css/0b1c2d3e4f5a6b7c.css'],
    ['hero.BxK_a9-Z_Z1x2y3.webp', 'hero.C-abcdef_abcde.webp'],
    ['main.3f2a1c9d.chunk.css', 'main.abcdefab.chunk.css'],
    ['a.css?ver=6.1', 'a.css?ver=6.2']
  ]
  for (const [a, b] of files) assert.equal(withoutFileHashes(a), withoutFileHashes(b))
  const selectors = [
    ['a.Menu_root__a1B-c', 'a.Menu_root__qwert'],
    ['a.Menu-module__a1B-cD__root', 'a.Menu-module__qwerty__root'],
    ['a._root_1x2y3_5', 'a._root_qwert_12'],
    ['a.css-1a2b3c > b', 'a.css-qwerty > b'],
    ['a.sc-bdVaJa.kXyZab', 'a.sc-gsnTZi.dJkLmn']
  ]
  for (const [a, b] of selectors) assert.equal(withoutClassHashes(a), withoutClassHashes(b))
  const words = ['site-checkout.css', 'theme.settings.css', 'a-nav-bars.css', 'theme-dark2.css', 'hero-2024.png']
  for (const name of ['src/header.css', 'img/hero@2x.png', '(min-width: 1200.98px)', 'page2.css', ...words]) {
    assert.equal(withoutFileHashes(name), name)
  }
  for (const name of ['div.card__title', 'a.col-md-12 > h1', 'nav#mainMenu'])
    assert.equal(withoutClassHashes(name), name)
})

test('a missing or damaged baseline is an error that names it, and is not overwritten', () => {
  const folder = safariProject({ 'dist/a.css': NEVER })
  assert.match(run(folder, LINT).stderr, /error: known\.json: no such file/)
  for (const damaged of ['<<<<<<<', '{"version":3,"findings":[]}', '{"version":1,"findings":[null]}']) {
    writeFiles(folder, { 'known.json': damaged })
    const { status, stderr } = run(folder, [...LINT, '--update-baseline'])
    assert.deepEqual([status, read(folder, 'known.json')], [2, damaged])
    assert.match(stderr, /error: known\.json: the baseline is damaged/)
  }
})

test('an error or a full disk leaves the baseline as it is', () => {
  const folder = siteWith(VERSION_1, {})
  assert.equal(run(folder, ['missing', ...LINT, '--update-baseline']).status, 2)
  const script = `ulimit -f 0; exec "$0" "$1" ${LINT.join(' ')} --update-baseline`
  const { status, stderr } = spawn(folder, ['sh', '-c', script, process.execPath, MAIN])
  assert.deepEqual([status, read(folder, 'known.json')], [2, VERSION_1])
  assert.match(stderr, /error: known\.json: file too large/)
  assert.deepEqual(fs.readdirSync(folder).sort(), ['.browserslistrc', 'dist', 'known.json'])
})
