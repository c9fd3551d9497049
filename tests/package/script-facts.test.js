// What scripts and pages tell the rest of their site.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lintSite, prefixSite } from 'resolution-prefixer/site'
import { PREFIXED, QUERY, SAFARI, codes, pointedAt, rule } from '../support/fixtures.js'

const CURRENT = { overrideBrowserslist: 'chrome 140' }
const WIDE = { path: 'wide.css', text: rule('(min-width: 768px)') }
const narrow = px => ({ path: 'narrow.css', text: rule(`(max-width: ${px}px)`) })

const lint = (...files) => lintSite(files, CURRENT).findings

/** Whether the gap at 768 is closed, beside one more file. */
function isClosedBeside(path, text, scripts) {
  const { files } = prefixSite([narrow(767), WIDE, { path, text }], { ...CURRENT, closeGaps: true, scripts })
  const isClosed = files[0].text === narrow(767.98).text
  assert.equal(codes(files.flatMap(file => file.warnings)).includes('skipped'), !isClosed, text)
  if (!isClosed) assert.equal(files[2].text, text)
  return isClosed
}

test("a comparison of the window's width with a certain number is judged with the CSS", () => {
  for (const [path, before, comparison, after = ''] of [
    ['a.js', 'if (', 'innerWidth <= 768', ') a()'],
    ['a.js', 'a = ', '768 >= window.innerWidth'],
    ['a.js', 'a = ', 'document.documentElement.clientWidth > 768'],
    ['a.js', 'a = ', 'jQuery( window ).width() <= 768'],
    ['a.js', 'function f() { const width = $(window).width(); return ', 'width <= 768', ' }'],
    ['a.tsx', 'export const MD = 768 as const; <a b={', 'self.innerWidth <= MD', '} />'],
    ['a.html', '<p>é</p><script type="application/x-javascript">a = ', 'innerWidth <= 768', '</script>'],
    ['a.vue', '<script lang="ts">const a: boolean = ', 'innerWidth <= 768', '</script>']
  ]) {
    const text = before + comparison + after
    const findings = lint({ path, text }, WIDE)
    assert.deepEqual(
      findings.map(finding => [finding.code, pointedAt(text, finding)]),
      [['script-mismatch', comparison]]
    )
  }
})

test('any other comparison is passed over', () => {
  for (const text of [
    'a = innerWidth < 768',
    'a = box.clientWidth <= 768; b = $(box).width() <= 768; c = innerHeight <= 768; d = chart.innerWidth <= 768',
    'let md = 768; md++; a = innerWidth <= md',
    'const md = 768; a = ({ md }) => innerWidth <= md',
    'const innerWidth = width - margin; a = innerWidth <= 768',
    '// innerWidth <= 768'
  ]) {
    assert.deepEqual(lint({ path: 'a.js', text }, WIDE), [], text)
  }
})

test("a script's queries are judged without `scripts`, and fixed only with it", () => {
  const files = [{ path: 'a.ts', text: `matchMedia('${QUERY}' as const)` }]
  const fixesOf = options =>
    lintSite(files, { ...SAFARI, ...options }).findings.map(({ code, fix }) => [code, fix?.length])
  assert.deepEqual(fixesOf({}), [['missing-fallback', undefined]])
  assert.deepEqual(fixesOf({ scripts: true }), [['missing-fallback', 1]])
  for (const text of [`matchMedia('(max-width: 768px)')`, `matchMedia('(max-width: 768px)'); a = )`]) {
    assert.deepEqual(codes(lint({ path: 'a.js', text }, WIDE)), ['script-mismatch'])
  }
})

test('a gap stays open if a script may compare it with the size of the window, or has a query there that cannot move', () => {
  for (const [path, text] of [
    ['a.js', 'const isWide = n => window.innerWidth > n; isWide(767)'],
    ['a.js', 'a = { md: "768px" }; b = c.clientWidth'],
    ['a.js', 'a = "48em"; b = $(c).width()'],
    ['a.js', 'a = 0x300; b = visualViewport.width'],
    ['a.js', 'a = n => `@media (max-width: ${n}px)`; a(767)'],
    ['a.js', 'a = n => "(max-width: ".concat(n - 1 / 16, "em)"); a(48)'],
    ['a.js', 'a = n => `(${n}px < width)`; a(767)'],
    ['a.js', 'a = matchMedia(toQuery({ maxWidth: 767 }))'],
    ['a.js', 'useMediaQuery("(max-width: 767px)")'],
    ['a.js', 'matchMedia(`${a} and (max-width: 767px)`)'],
    ['a.js', 'a = b + " and (max-width: 47.9375em)"'],
    ['a.js', 'css({ "@media print": { "@media (max-width: 767px)": {} } })'],
    ['a.js', 'matchMedia("(max-width: 767px)"); a = )'],
    ['a.js', 'a = innerWidth > 767; a = )'],
    ['a.js', 'matchMedia("(width <= 767px)")'.padEnd(17 * 1024 * 1024)],
    ['a.html', '<body onresize="a = innerWidth &lt; 768">'],
    ['a.html', `<a onclick="matchMedia('(max-width: 767px)')">`],
    ['a.html', '<nav data-collapse="(max-width: 767px)">'],
    ['a.html', '<script type="application/json">{"narrow":"(width \\u003c= 767px)"}</script>'],
    ['a.html', '<script type="application/json">{"md":768}</script><script>a = innerWidth</script>'],
    ['a.html', '<link media="{{ a }} and (max-width: 767px)">'],
    ['a.vue', `<template><source :media="'(max-width: 767px)'"/></template>`],
    ['a.vue', '<style lang="stylus">@media (max-width: 767px)\n  a\n    b c</style>'],
    ['a.astro', `---\nconst narrow = '(max-width: 767px)'\n---`]
  ]) {
    for (const scripts of [false, true]) assert.ok(!isClosedBeside(path, text, scripts), text.trim())
  }
})

test('a width that one script reads and a number in another count together', () => {
  const lintOf = (...texts) =>
    lintSite([narrow(767), WIDE, ...texts.map((text, at) => ({ path: `${at}.js`, text }))], CURRENT)
  const [number, reader] = ['export const MOBILE = 767', 'import { MOBILE } from "./0.js"; a = innerWidth > MOBILE']
  const { closeGaps, findings } = lintOf(number, reader)
  assert.deepEqual(closeGaps, [])
  assert.match(findings[0].message, /1\.js reads the window's width.*0\.js has the number 767.*--audit/)
  for (const texts of [[number], [reader], [number, 'a = innerHeight']])
    assert.deepEqual(lintOf(...texts).closeGaps, [768])
})

test("a listener to a query must not read the window's width at that breakpoint", () => {
  const TEST = 'window.innerWidth < MOBILE'
  const found = code => {
    const text = `const MOBILE = 768; ${code}`
    return lint({ path: 'a.ts', text }, { path: 'a.js', text }).map(finding => [finding.code, pointedAt(text, finding)])
  }
  for (const code of [
    `const list = window.matchMedia(\`(max-width: \${MOBILE - 1}px)\`); const onChange = () => { set(${TEST}) }; list.addEventListener("change", onChange); set(innerWidth < MOBILE)`,
    `matchMedia("(min-width: 48em)").addListener(function () { set(${TEST}) })`,
    `const query = "(min-width: 768px)", list = matchMedia(query); list.onchange = update; function update() { set(${TEST}) }`
  ]) {
    assert.deepEqual(found(code), Array(2).fill(['script-mismatch', TEST]), code)
    assert.deepEqual(found(code.replace(TEST, 'list.matches')), [])
  }
  for (const code of [
    `matchMedia("(min-width: 1200px)").addListener(() => set(${TEST}))`,
    `matchMedia("(orientation: portrait)").addListener(() => set(${TEST}))`,
    `select.addEventListener("change", () => set(${TEST}))`
  ]) {
    assert.deepEqual(found(code), [], code)
  }
})

test('a gap is closed beside a script that has no part in it', () => {
  for (const [path, text] of [
    ['a.js', 'a = 768'],
    ['a.js', 'a = innerWidth > 1200; b = c768 + 1768 + 0.768'],
    ['a.js', 'a = innerHeight > 768'],
    ['a.js', 'useMediaQuery("(min-width: 768px)")'],
    ['a.js', 'a = 768; matchMedia(`(resolution: ${b}dppx)`)'],
    ['a.html', '<script>a = innerWidth</script><img width=768><code>(max-width: 767px)</code>']
  ]) {
    for (const scripts of [false, true]) assert.ok(isClosedBeside(path, text, scripts), text)
  }
})

test('a query in a script moves with `scripts`, and keeps its gap open without', () => {
  for (const [path, text] of [
    ['a.js', 'const narrow = "(max-width: 767px)"; matchMedia(narrow); a = innerWidth'],
    ['a.js', `styled.a\`color: \${a}; ${narrow(767).text}\``],
    ['a.html', '<script>matchMedia("(max-width: 767px)")</script>']
  ]) {
    assert.deepEqual(
      [false, true].map(scripts => isClosedBeside(path, text, scripts)),
      [false, true],
      text
    )
  }
})

test('a source is hidden by an earlier one of its picture and its type', () => {
  const source = (px, more = '') => `<source srcset=a ${more} media="(min-width: ${px}px)">`
  const codesOf = (text, path = 'a.html') => codes(lint({ path, text }))
  assert.deepEqual(codesOf(`<picture>${source(400)}${source(900)}</picture>`), ['shadowed-rule'])
  assert.deepEqual(codesOf(`<picture><source srcset=a>${source(900)}</picture>`), ['shadowed-rule'])
  for (const text of [
    `<picture>${source(900)}${source(400)}<source srcset=a media="(max-width: 400px)"><source srcset=a></picture>`,
    `<picture>${source(400, 'type=image/avif')}${source(400)}</picture>`,
    `<picture>${source(400)}</picture><picture>${source(900)}</picture>`,
    `<picture>{% if a %}${source(400)}{% else %}${source(900)}{% endif %}</picture>`,
    `<picture><source srcset=a :media="b">${source(900)}</picture>`,
    `<video>${source(400)}${source(400)}<source src=a media="(max-width: 400px)"></video>`
  ]) {
    assert.deepEqual(codesOf(text), [], text)
  }
})

test('a page tells which stylesheets it links to', () => {
  const sheet = { path: 'css/a.css', text: rule('(--undefined)') }
  const beside = text => codes(lint(sheet, { path: 'a.html', text }))
  assert.deepEqual(beside('<LINK href="/css/a.css?v=1&amp;b" REL="Stylesheet">'), ['invalid-query'])
  assert.deepEqual(beside('<a href="css/a.css"></a><link rel=stylesheet href=b.css>'), [])
})

/** As Next.js writes it: a payload of JSON and of texts with their lengths, cut into scripts at `cut`. */
function nextPage(css, sizes, cut) {
  const escape = text => JSON.stringify(text).replaceAll('>', '\\u003e')
  const payload = `1:T${css.length.toString(16)},${css}2:["$","img",null,${JSON.stringify({ sizes })}]\n`
  const scripts = [payload.slice(0, cut), payload.slice(cut)].map(
    part => `<script>self.__next_f.push([1,${escape(part)}])</script>`
  )
  return list =>
    `<style>${css}</style><img sizes="${sizes}"><style>@media ${list} { b { top: 0 } }</style>${scripts.join('')}`
}

test("what the page's own script also contains stays in both, wherever its payload is cut", () => {
  for (let cut = 0; cut < 130; cut += 7) {
    const page = nextPage('@media (width >= 600px) {\n  a::after { content: "é" }\n}', `${QUERY} 50vw, 100vw`, cut)
    for (const scripts of [false, true]) {
      const [{ text, warnings }] = prefixSite([{ path: 'a.html', text: page(QUERY) }], { ...SAFARI, scripts }).files
      assert.equal(text, page(PREFIXED))
      assert.deepEqual(codes(warnings).slice(0, 2), ['skipped', 'skipped'])
      for (const { message } of warnings) assert.match(message, /Vite or webpack plugin/)
      assert.match(warnings[0].message, /\(min-width: 600px\)/)
    }
  }
  const text = `<style>${rule(QUERY)}</style><script>hydrate(${JSON.stringify(rule(QUERY))})</script>`
  assert.equal(prefixSite([{ path: 'a.html', text }], { ...SAFARI, scripts: true }).files[0].text, text)
})

test('a style that a script in another file contains stays in both', () => {
  const given = [
    { path: 'index.html', text: `<style>${rule(QUERY)}</style>` },
    { path: 'chunk.js', text: `hydrate(${JSON.stringify(rule(QUERY))})` }
  ]
  assert.deepEqual(
    prefixSite(given, { ...SAFARI, scripts: true }).files.map(({ text, warnings }) => [text, codes(warnings)]),
    given.map(({ text }) => [text, ['skipped']])
  )
})

test('a query that a script searches for stays, and its neighbours do not', () => {
  const other = list => `<style>${rule(list)}</style>`
  const [media, style] = [
    '<style media="(min-width: 40rem)"></style>',
    '<style>@media (width >= 40em) { a { top: 0 } }</style>'
  ]
  for (const [markup, code] of [
    [media, `document.querySelector('style[media="(min-width: 40rem)"]').remove()`],
    [media, `document.querySelector("[media=\\"(min-width: 40rem)\\"]").remove()`],
    [media, `document.querySelector('[media*="min-width: 40rem"]').remove()`],
    [media, `styles.find(style => style.media === '(min-width: 40rem)')`],
    [style, 'css.includes("@media (width >= 40em) {")'],
    [style, 'const WIDE = `@media (width >= 40em) {`; css.indexOf(WIDE)'],
    ['', 'const css = "@media (width >= 40em) { a { top: 0 } }"; css.includes("@media (width >= 40em) {")']
  ]) {
    const inline = list => [{ path: 'a.html', text: `${markup}${other(list)}<script>${code}</script>` }]
    const apart = list => [
      { path: 'a.html', text: markup + other(list) },
      { path: 'a.js', text: code }
    ]
    for (const site of [inline, apart]) {
      for (const scripts of markup ? [false, true] : [true]) {
        const { files } = prefixSite(site(QUERY), { ...SAFARI, scripts })
        assert.deepEqual(
          files.map(({ path, text }) => ({ path, text })),
          site(PREFIXED)
        )
        assert.deepEqual([...new Set(codes(files.flatMap(file => file.warnings)))], ['skipped'], code)
      }
    }
  }
})

test('with `scripts`, a query in code that is not parsed is reported', () => {
  for (const [path, text] of [
    ['a.html', `<a onclick="matchMedia('${QUERY}')">`],
    ['a.html', `<script type="application/json">{ "media": "${QUERY}" }</script>`],
    ['a.html', `<script type="text/template"><source media="${QUERY}"></script>`],
    ['a.vue', `<template><source :media="a ? '${QUERY}' : ''"/></template>`],
    ['a.vue', `<style lang="stylus">@media ${QUERY}\n  a\n    b c</style>`],
    ['a.vue', `<template lang="pug">source(media="${QUERY}")</template>`],
    ['a.svelte', `<source media={'${QUERY}'}>`],
    ['a.astro', `---\nconst dense = '${QUERY}'\n---`]
  ]) {
    const [file] = prefixSite([{ path, text }], { ...SAFARI, scripts: true }).files
    assert.equal(file.text, text)
    assert.deepEqual(
      file.warnings.map(warning => [warning.code, pointedAt(text, warning)]),
      [['skipped', QUERY]],
      text
    )
  }
})

test('every JavaScript type of the standard is read, with template code in it too', () => {
  for (const type of [
    '',
    'module',
    ' Application/X-JavaScript ',
    'text/x-ecmascript',
    'text/javascript1.5',
    'text/jscript',
    'text/livescript'
  ]) {
    const page = list => `<script type="${type}">a = <?= $a ?>; matchMedia('${list}')</script>`
    assert.equal(
      prefixSite([{ path: 'a.html', text: page(QUERY) }], { ...SAFARI, scripts: true }).files[0].text,
      page(PREFIXED)
    )
  }
})
