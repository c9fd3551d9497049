// The functions that take a whole site.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping'
import { lintCss, prefixCss, prefixQuery } from 'resolution-prefixer'
import { prefixHtml } from 'resolution-prefixer/html'
import { prefixScript } from 'resolution-prefixer/script'
import { editSite, fixSite, inspectSite, lintSite, prefixSite } from 'resolution-prefixer/site'
import { integrityOf } from '../support/bundlers.js'
import { PREFIXED, QUERY, SAFARI, codes, pointedAt, rule } from '../support/fixtures.js'

const CURRENT = { overrideBrowserslist: 'chrome 130' }
const CLOSING = { ...CURRENT, closeGaps: true }

const site = texts => Object.entries(texts).map(([path, text]) => ({ path, text }))
const textsOf = ({ files }) => Object.fromEntries(files.map(({ path, text }) => [path, text]))
const warningsOf = ({ files }) => files.flatMap(({ path, warnings }) => warnings.map(({ code }) => `${path} ${code}`))
const filesOf = finding => [...new Set([finding, ...finding.related].map(place => place.file))].sort()

/** No file but the first has both sides of the gap at 768. */
const atBreakpoint = (px, em) => ({
  'main.css': rule(`(max-width: ${px})`) + rule('(min-width: 768px)'),
  'lazy.css': rule(`(max-width: ${em})`),
  'index.html': `<link rel="stylesheet" href="lazy.css" media="(width <= ${px})">`
})
const [OPEN, CLOSED] = [atBreakpoint('767px', '47.9375em'), atBreakpoint('767.98px', '47.998em')]
const matching = px => `matchMedia('(max-width: ${px})').matches`

test('each file is read in its language, and they come back in the order given', () => {
  const texts = list => ({
    'z.css': rule(list),
    'a.scss': `// It's dense\n${rule(list)}`,
    'm.html': `<source media="${list}">`,
    'c.vue': `<style lang="less">${rule(list)}</style>`,
    'b.ts': `matchMedia('${list}') as MediaQueryList`
  })
  const { files } = prefixSite(site(texts(QUERY)), { ...SAFARI, scripts: true })
  assert.deepEqual(
    files,
    site(texts(PREFIXED)).map(file => ({ ...file, warnings: [] }))
  )
  assert.equal(textsOf(prefixSite(site(texts(QUERY)), SAFARI))['b.ts'], texts(QUERY)['b.ts'])
})

test('every query and image-set() gets its fallback by default, and targets that need none get the same bytes', () => {
  const css = '@media (width>=40em){a{background:image-set("a.png" 1x)}}'
  const old = { overrideBrowserslist: 'ios 15, chrome 109' }
  assert.match(prefixCss(css, old).css, /\(min-width:40em\).*-webkit-image-set/)
  assert.equal(prefixCss(css, { ...old, queries: 'density', imageSet: false }).css, css)
  assert.equal(prefixCss(css, CURRENT).css, css)
})

test('a breakpoint moves in every file, in any unit and spelling, and a second run changes nothing', () => {
  const closed = prefixSite(site(OPEN), CLOSING)
  assert.deepEqual([textsOf(closed), warningsOf(closed)], [CLOSED, []])
  assert.deepEqual(textsOf(prefixSite(site(CLOSED), CLOSING)), CLOSED)
})

test('a matchMedia moves too with scripts, and keeps the gap open without', () => {
  const files = site({ ...OPEN, 'app.js': matching('767px') })
  assert.deepEqual(textsOf(prefixSite(files, { ...CLOSING, scripts: true })), {
    ...CLOSED,
    'app.js': matching('767.98px')
  })
  const held = prefixSite(files, CLOSING)
  assert.deepEqual([textsOf(held), warningsOf(held)], [textsOf({ files }), ['app.js skipped']])
  assert.match(held.files.at(-1).warnings[0].message, /app\.js/)
})

for (const code of ['const isWide = at => innerWidth > at; isWide(767)', '$(window).width() < 768']) {
  test(`a script that reads the width keeps its gap open, and no other: ${code}`, () => {
    const other = upper => rule(`(max-width: ${upper})`) + rule('(min-width: 992px)')
    const texts = { ...OPEN, 'app.js': code, 'other.css': other('991px') }
    const result = prefixSite(site(texts), { ...CLOSING, scripts: true })
    assert.deepEqual(
      [textsOf(result), warningsOf(result)],
      [{ ...texts, 'other.css': other('991.98px') }, ['app.js skipped']]
    )
    assert.deepEqual(lintSite(site(texts), CURRENT).closeGaps, [992])
    assert.deepEqual(textsOf(fixSite(site(texts), CLOSING)), textsOf(result))
  })
}

test("a page's own script keeps a gap open in prefixHtml", () => {
  const page = `<style>${OPEN['main.css']}</style><script>menu.hidden = innerWidth > 767</script>`
  const { html, warnings } = prefixHtml(page, CLOSING)
  assert.deepEqual([html, codes(warnings)], [page, ['skipped']])
})

test('a list of breakpoints is obeyed by every function, whatever else shares them', () => {
  const listed = { ...CURRENT, closeGaps: [768] }
  const script = { 'app.js': 'innerWidth > 767' }
  assert.deepEqual(textsOf(prefixSite(site({ ...OPEN, ...script }), listed)), { ...CLOSED, ...script })
  assert.equal(prefixCss(OPEN['lazy.css'], listed).css, CLOSED['lazy.css'])
  assert.equal(prefixHtml(OPEN['index.html'], listed).html, CLOSED['index.html'])
  assert.equal(prefixScript(matching('767px'), listed).code, matching('767.98px'))
  assert.equal(
    prefixQuery('(max-width: 767px), (max-height: 767px)', listed).query,
    '(max-width: 767.98px), (max-height: 767px)'
  )
})

test('a list or a script is never a whole site', () => {
  const code = `${matching('767px')}; matchMedia('(min-width: 768px)')`
  assert.equal(prefixScript(code, CLOSING).code, code)
  assert.equal(
    prefixQuery('(max-width: 767px), (min-width: 768px)', CLOSING).query,
    '(max-width: 767px), (min-width: 768px)'
  )
})

test('a gap is one finding, with its places in every file, and its fix edits them all', () => {
  const { findings, closeGaps } = lintSite(site(OPEN), CURRENT)
  assert.deepEqual([codes(findings), closeGaps], [['breakpoint-gap'], [768]])
  const [gap] = findings
  assert.deepEqual(filesOf(gap), Object.keys(OPEN).sort())
  for (const place of [gap, ...gap.related]) assert.match(pointedAt(OPEN[place.file], place), /^\(.*width.*\)$/)

  const fixed = { ...OPEN }
  for (const { file, start, end, text } of gap.fix.toReversed()) {
    fixed[file] = fixed[file].slice(0, start) + text + fixed[file].slice(end)
  }
  assert.deepEqual(fixed, CLOSED)
})

test('a site of one stylesheet has the findings of lintCss', () => {
  const css = `${OPEN['main.css']}\n${rule('(min-widht: 9em)')}\n${rule(QUERY)}`
  const withoutFiles = JSON.stringify(lintSite(site({ 'a.css': css }), SAFARI).findings, (key, value) =>
    key === 'file' ? undefined : value
  )
  assert.deepEqual(JSON.parse(withoutFiles), lintCss(css, SAFARI).findings)
})

test('a script is judged with the CSS, and is fixed only with scripts', () => {
  const texts = { 'a.css': rule('(min-width: 768px)'), 'a.tsx': 'const menu = <Menu isOpen={innerWidth <= 768} />' }
  const { findings } = lintSite(site(texts), CURRENT)
  assert.deepEqual([codes(findings), filesOf(findings[0])], [['script-mismatch'], Object.keys(texts)])

  const script = site({ 'a.js': `matchMedia('${QUERY}')` })
  assert.deepEqual(codes(fixSite(script, SAFARI).findings), ['missing-fallback'])
  assert.deepEqual(textsOf(fixSite(script, { ...SAFARI, scripts: true })), { 'a.js': `matchMedia('${PREFIXED}')` })
})

test('a custom query is missed only in a stylesheet that a page links to, and that no file defines it for', () => {
  const use = { 'css/a.css': rule('(--wide)') }
  const page = { 'index.html': '<link rel="stylesheet" href="/css/a.css?v=2">' }
  const found = texts => codes(lintSite(site(texts), CURRENT).findings)
  assert.deepEqual(found({ ...use, ...page }), ['invalid-query'])
  assert.deepEqual(found(use), [])
  assert.deepEqual(found({ ...use, ...page, 'b.css': '@custom-media --wide (min-width: 60em);' }), [])
})

test('queries with a Sass variable are counted as not checked', () => {
  assert.equal(lintSite(site({ 'a.scss': rule('(min-width: $md)') + rule('(min-width: 9em)') }), CURRENT).unchecked, 1)
})

test('fixSite leaves nothing half done, where a fix makes way for another', () => {
  const files = site({ 'a.css': rule('(width <= 767px)'), 'b.css': rule('(width >= 768px) and (min-resolution: 2)') })
  const fixed = fixSite(files, { ...SAFARI, closeGaps: true })
  assert.deepEqual(fixed.findings, [])
  assert.deepEqual(textsOf(fixed), {
    'a.css': rule('(max-width: 767.98px), (width <= 767.98px)'),
    'b.css': prefixCss(rule(`(width >= 768px) and ${QUERY}`), SAFARI).css
  })
})

test('a fix moves only the breakpoints that closeGaps asks for, and the finding keeps its own', () => {
  const hair = { 'hair.css': rule('(max-width: 599.99px)') + rule('(min-width: 600px)') }
  const files = site({ ...OPEN, ...hair })
  const { findings, ...unasked } = fixSite(files, CURRENT)
  assert.deepEqual(textsOf(unasked), { ...OPEN, ...hair })
  assert.deepEqual(codes(findings.filter(({ fix }) => fix)).sort(), ['breakpoint-gap', 'breakpoint-overlap'])
  assert.deepEqual(textsOf(fixSite(files, { ...CURRENT, closeGaps: [768] })), { ...CLOSED, ...hair })
  assert.deepEqual(fixSite(files, CLOSING).findings, [])
})

test('a stylesheet on another server keeps every gap open, and the message points to the audit', () => {
  for (const more of [
    { 'cdn.html': '<link rel=stylesheet href="https://cdn.example/main.css">' },
    { 'cdn.html': '<style>@import url(//cdn.example/a.css);</style>' },
    { 'cdn.html': `<link rel=preload AS=Style href="https://cdn.example/main" onload="this.rel='stylesheet'">` },
    { 'cdn.html': '<base href="//cdn.example/"><link rel=stylesheet href=main.css>' },
    { 'cdn.html': '<script>link.href = "https://cdn.example/a.css?v=1"</script>' },
    { 'cdn.js': "load('//cdn.example/a.css')" },
    { 'cdn.css': '@IMPORT "https://cdn.example/a.css" screen;' }
  ]) {
    const files = site({ ...OPEN, ...more })
    const result = prefixSite(files, CLOSING)
    assert.deepEqual([textsOf(result), warningsOf(result)], [textsOf({ files }), ['main.css skipped']])
    assert.match(result.files[0].warnings[0].message, /cdn\.example.*--audit/)
    assert.deepEqual(lintSite(files, CURRENT).closeGaps, [])
    assert.deepEqual(fixSite(files, CLOSING).files, files)
  }
  const commented = site({ ...OPEN, 'a.css': '/* @import "https://cdn.example/a.css"; */' })
  assert.deepEqual(lintSite(commented, CURRENT).closeGaps, [768])
})

test('every function that edits keeps hashes true, in the bytes of the file', () => {
  const latin1 = text => Buffer.from(text, 'latin1')
  const policy = list => `<meta content="style-src '${integrityOf(rule(list))}'"><style>${rule(list)}</style>`
  const texts = list => ({
    'a.css': `/* é */${rule(list)}`,
    'a.html': `<link href="a.css" integrity="${integrityOf(latin1(`/* é */${rule(list)}`))}">${policy(list)}`
  })
  const files = site(texts(QUERY)).map(file => ({ ...file, encode: latin1 }))
  const fixes = lintSite(files, SAFARI).findings.flatMap(({ fix }) => fix)
  for (const result of [prefixSite(files, SAFARI), fixSite(files, SAFARI), editSite(files, fixes)]) {
    assert.deepEqual(textsOf(result), texts(PREFIXED))
  }
  assert.equal(prefixHtml(policy(QUERY), SAFARI).html, policy(PREFIXED))
})

test('an inline source map stays true', () => {
  const source = `${rule(QUERY)} .last {}`
  const { map } = prefixCss(source, { ...CURRENT, map: true })
  const files = site({ 'a.css': `${source}\n/*# sourceMappingURL=${map.toUrl()} */` })
  for (const rewrite of [prefixSite, fixSite]) {
    const [{ text }] = rewrite(files, SAFARI).files
    const traced = new TraceMap(atob(/base64,(\S+)/.exec(text)[1]))
    assert.ok(text.includes(PREFIXED))
    assert.equal(
      originalPositionFor(traced, { line: 1, column: text.indexOf('.last') }).column,
      source.indexOf('.last')
    )
  }
})

test('inspectSite gives offsets in each file, and each list as CSS', () => {
  const text = '<p>é</p><link media="(width &gt;= 40em)"><link media="(max-height: 9px)">'
  const [{ sites, breakpoints }] = inspectSite(site({ 'a.html': text }), CURRENT).files
  assert.deepEqual(
    sites.map(({ query }) => query),
    ['(width >= 40em)', '(max-height: 9px)']
  )
  assert.deepEqual(
    breakpoints.map(({ start, end }) => text.slice(start, end)),
    ['(width &gt;= 40em)', '(max-height: 9px)']
  )
})

test('a mistake in the files is named', () => {
  assert.throws(() => prefixSite('a.css'), /the files must be of type array/)
  assert.throws(() => lintSite([{ path: 'a.css' }]), /the `text` of a\.css must be of type string/)
  assert.throws(() => lintSite([], { map: true }), /unknown option `map`/)
  assert.deepEqual(prefixSite([], CLOSING), { files: [] })
})
