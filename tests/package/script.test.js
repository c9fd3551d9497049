import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import vm from 'node:vm'
import { prefixCss } from 'resolution-prefixer'
import { prefixScript } from 'resolution-prefixer/script'
import { prefixSite } from 'resolution-prefixer/site'
import { parseAst } from 'vite'
import { resolveSettings } from '../../pkg/dist/core/options.js'
import { scriptReader } from '../../pkg/dist/readers/script/reader.js'
import { applyEdits } from '../../pkg/dist/text/edits.js'
import { PREFIXED, QUERY, SAFARI, codes, pointedAt, root, rule } from '../support/fixtures.js'
import { seeded } from '../support/random.js'

const run = (code, options) => prefixScript(code, { ...SAFARI, ...options })
const inSite = (path, text, options) => prefixSite([{ path, text }], { ...SAFARI, scripts: true, ...options }).files[0]

/** Each is a script with a list wherever one is to be rewritten, and may have a file name. */
const FOUND = [
  [
    list =>
      `matchMedia('${list}'); window.matchMedia?.(\`${list}\`); self["matchMedia"](a ? "${list}" : b ?? '${list}')`
  ],
  [list => `const query = '${list}'\nmatchMedia(query).matches; matchMedia(query).onchange = a.query`],
  [list => `const media = '${list}'; h('source', { media })`],
  [list => `h('source', { media: '${list}', 'media': "${list}" }); link.media = '${list}'`],
  [list => `link.setAttribute('media', '${list}'); class A { media = '${list}' }`],
  [list => `css({ '@media ${list}': { a: 1 }, [\`@media ${list}\`]: {} })`],
  [list => `css\`:host { color: \${a} }\r\n${rule(list)}\`; const sheet = "${rule(list)}"`],
  [list => `styled.a\`\n  \${mixin}\n  \${other}\n  @media ${list} { color: \${p => css\`${rule(list)}\`} }\``],
  [list => `styled(A).attrs({})\`\n  // it's retina\n  @media ${list} { color: red }\``],
  [list => `css\`a::after { content: "\\201C" } ${rule(list)}\`; String.raw\`a { b: "\\"" } ${rule(list)}\``],
  [list => `"a{b:url('data:image/svg+xml,<svg><style></style></svg>')}${rule(list)}"`.replace(/^/, 'a = ')],
  [list => `a = '@media ${list} { a { color: ' + color + ' } }'; b = "a{b:".concat(c, "}${rule(list)}")`],
  [list => `html\`<source\${attrs} srcset=\${a} media="${list}"><style>${rule(list)}</style>\``],
  [list => `createStaticVNode("<source media=\\"${list}\\">", 1)`],
  [list => `matchMedia(\`\${first}, ${list}\`)`],
  [list => `\uFEFFa = '😀' / 2 / b; matchMedia('${list}')`],
  [list => `#!/usr/bin/env node\nwith (a) matchMedia('${list}'); return`],
  [list => `import a from 'a' with { type: 'json' }; await matchMedia('${list}')`],
  [list => `<p>It's <source media="${list}" /><source media={'${list}'} /></p>`, 'a.js'],
  [list => `@tag('a') class A { @prop() accessor b = <B>matchMedia('${list}' as const) }`, 'a.ts'],
  [list => `type A = { media: '${QUERY}' } | '${rule(QUERY)}'; <A<B> media="${list}" />`, 'a.tsx'],
  [list => `const a: MediaQueryList = matchMedia('${list}')`],
  [list => `// @flow\nfunction f(a: ?{| b: 1 |}) { return matchMedia('${list}') }`],
  [list => `export @tag class A { constructor(@Inject(B) b: B) { matchMedia('${list}') } }`, 'a.ts'],
  [list => `const a = isDark ? '${list}' : ('${list}' as const); matchMedia(a)`, 'a.ts'],
  [list => `function f() { return matchMedia(query) }\n{ var query = '${list}' }`],
  [
    list =>
      `a = '@property --a { syntax: "<color>" } ${rule(list)}'; b = \`/* <style> */ a { b: "<img sizes=>" } ${rule(list)}\``
  ],
  [list => `a = '@import url(a.css) ${list};'; b = \`@import "a.css" ${list}\``]
]
for (const [script, from] of FOUND) {
  test(JSON.stringify(script('…')), () => {
    assert.deepEqual(run(script(QUERY), { from }), { code: script(PREFIXED), warnings: [] })
    assert.equal(run(script(PREFIXED), { from }).code, script(PREFIXED))
  })
}

test('sizes gain entries', () => {
  const script = sizes => `a = { sizes: '${sizes}', imageSizes: \`${sizes}\` }; <Image sizes="${sizes}" />`
  assert.equal(
    run(script(`${QUERY} 50vw, 100vw`)).code,
    script(`(-webkit-min-device-pixel-ratio: 2) 50vw, ${QUERY} 50vw, 100vw`)
  )
})

test('text that is not a query, comments and regular expressions stay, with every option', () => {
  const code = `// matchMedia('${QUERY}')
    /* ${rule(QUERY)} */
    a = /matchMedia('${QUERY}')/; b = ['(a > b)', '(width > 100) and (height > 100)', '(width > 1px) is required']
    c = { media: 'video (high resolution)', sizes: 'S (small), M' }; d = { media: '(none) or (some)', 'image-set()': 1 }
    e = <p>@media ${QUERY} {}</p>; CSS.supports('background: image-set("a.png" 1x)')
    f = 'Write @media ${QUERY} { … } for a dense screen'`
  assert.deepEqual(run(code), { code, warnings: [] })
  const everything = { overrideBrowserslist: 'safari 15, chrome 109', queries: 'all', imageSet: true, closeGaps: true }
  assert.deepEqual(run(code, everything), { code, warnings: [] })
})

test('the new options reach scripts', () => {
  assert.equal(
    run(`matchMedia('(width >= 40em)')`, { queries: 'all' }).code,
    `matchMedia('(min-width: 40em), (width >= 40em)')`
  )
  const pair = width => `matchMedia('(max-width: ${width}px)'); css\`${rule('(min-width: 768px)')}\``
  assert.equal(run(pair(767), { closeGaps: [768] }).code, pair(767.98))
  const options = { overrideBrowserslist: 'chrome 109', imageSet: true }
  const css = 'background: image-set("a.png" 1x, "b.png" 2x);'
  assert.match(prefixCss(css, options).css, /-webkit-image-set/)
  assert.equal(run(`styled.a\`${css}\``, options).code, `styled.a\`${prefixCss(css, options).css}\``)
})

test('escapes stay as written, and JSX keeps its references', () => {
  assert.equal(
    run(String.raw`matchMedia('print,\n\x28min-resolution: \
2dppx\u{29}')`).code,
    String.raw`matchMedia('print,\n(-webkit-min-device-pixel-ratio: 2),\n\x28min-resolution: \
2dppx\u{29}')`
  )
  assert.equal(
    run('<a media="(resolution &gt;= 2x)" />').code,
    '<a media="(-webkit-min-device-pixel-ratio: 2), (resolution &gt;= 2x)" />'
  )
})

test('whatever a fallback copies, the literal still ends where it did and has the value that prefixCss gives', () => {
  const { below, pick } = seeded(12)
  const awkward = ['`', "'", '${a}', '$', '{', '</script>', '\u2028', 'é', '😀']
  const unicode = character => `\\u{${character.codePointAt(0).toString(16)}}`
  for (let round = 0; round < 300; round++) {
    const space = pick([' ', '\n', '\r\n\t'])
    const css = rule(`(a:${space}"${pick(awkward)}${pick(awkward)}") and${space}${QUERY}`)
    const spell = character => (/[^ -~]|["'`$\\<]/.test(character) || below(20) === 0 ? unicode(character) : character)
    const quote = pick(['"', "'", '`'])
    const spelled = [...css].map(spell).join('')
    const { code } = run(`/* @media resolution */ a = ${quote}${spelled}${quote}`)
    assert.notEqual(prefixCss(css, SAFARI).css, css)
    assert.equal(vm.runInNewContext(code).replaceAll('\r', ''), prefixCss(css, SAFARI).css.replaceAll('\r', ''), code)
    assert.doesNotMatch(code, /<\/script|[^\0-~]/)
  }
})

test('the usual way to watch the ratio gets a fallback that repeats the name', () => {
  for (const name of ['devicePixelRatio', 'window.devicePixelRatio', 'this.view?.ratio']) {
    const query = `(resolution: \${${name}}dppx)`
    for (const script of [list => `matchMedia(\`${list}\`)`, list => `const a = \`${list}\`; matchMedia(a)`]) {
      const expected = script(`(-webkit-device-pixel-ratio: \${${name}}), ${query}`)
      assert.deepEqual(run(script(query)), { code: expected, warnings: [] })
      assert.deepEqual(run(expected), { code: expected, warnings: [] })
    }
  }
  assert.equal(
    run('matchMedia(`(max-resolution: ${b}dppx) and (min-resolution: ${a}x)`)').code,
    'matchMedia(`(-webkit-max-device-pixel-ratio: ${b}) and (-webkit-min-device-pixel-ratio: ${a}), (max-resolution: ${b}dppx) and (min-resolution: ${a}x)`)'
  )
})

test('a fallback that repeats a name keeps a length with commas whole', () => {
  const rest = 'and (min-width: min(9em, 9px))'
  assert.equal(
    run(`matchMedia(\`(resolution: \${a}x) ${rest}\`)`).code,
    `matchMedia(\`(-webkit-device-pixel-ratio: \${a}) ${rest}, (resolution: \${a}x) ${rest}\`)`
  )
})

test('a target that needs the ratio in another unit gets a warning, and the others their fallback', () => {
  const { code, warnings } = run('matchMedia(`(resolution: ${a}dppx)`)', { overrideBrowserslist: 'safari 15, ie 11' })
  assert.equal(code, 'matchMedia(`(-webkit-device-pixel-ratio: ${a}), (resolution: ${a}dppx)`)')
  assert.deepEqual(codes(warnings), ['no-fallback'])
})

test('any other query with a hole stays, with a warning only if a target needed a fallback', () => {
  for (const [before, query, after] of [
    ['matchMedia(`', '(resolution: ${ratio()}dppx)', '`)'],
    ['matchMedia(`', '(resolution: ${ratio}dpi)', '`)'],
    ['matchMedia(`', '(resolution > ${ratio}dppx)', '`)'],
    ['matchMedia(`', '(min-resolution: ${ratio})', '`)'],
    ['matchMedia(`', '(min-resolution: 1.${tenths}dppx)', '`)'],
    ['matchMedia(`', `(min-width: \${width}px) and (min-resolution: \${ratio}dppx)`, '`)'],
    ["matchMedia('", "(resolution: ' + ratio + 'dppx)", "')"],
    ['css`@media print, ', `\${wide} and ${QUERY}`, ' { a { b: c } }`']
  ]) {
    const code = before + query + after
    const result = run(code)
    assert.equal(result.code, code)
    assert.deepEqual(
      result.warnings.map(warning => [warning.code, pointedAt(code, warning)]),
      [['no-fallback', query]]
    )
    assert.deepEqual(run(code, { overrideBrowserslist: 'chrome 140' }).warnings, [])
  }
})

test('a hole inside calc() gets a warning too', () => {
  assert.deepEqual(codes(run('matchMedia(`(min-resolution: calc(${ratio} * 1dppx))`)').warnings), ['no-fallback'])
})

test('a query whose variable has other uses stays, with a warning', () => {
  for (const rest of [`matchMedia(a + ' and (hover)')`, 'export { a }']) {
    const code = `const a = '${QUERY}'; matchMedia(a); ${rest}`
    assert.equal(run(code).code, code)
    assert.deepEqual(codes(run(code).warnings), ['skipped'])
  }
})

test('a script that does not parse stays, with a warning at the fault', () => {
  const code = `matchMedia('${QUERY}')\nlet a = )`
  const { code: output, warnings } = run(code)
  assert.equal(output, code)
  assert.deepEqual(
    warnings.map(({ code, line, column }) => [code, line, column]),
    [['skipped', 2, 9]]
  )
  assert.deepEqual(codes(run(`${'['.repeat(100_000)}matchMedia('${QUERY}')`).warnings), ['skipped'])
  assert.deepEqual(codes(run(`matchMedia('${QUERY}')`.padEnd(17 * 1024 * 1024)).warnings), ['limit'])
})

test('warnings point into the script', () => {
  const code = `a = 1\nmatchMedia('\\x20(min-resolution: 2)')`
  assert.deepEqual(
    run(code).warnings.map(warning => pointedAt(code, warning)),
    ['(min-resolution: 2)']
  )
})

test('a parser is loaded only for a script that needs it', () => {
  const program = `import { createRequire } from 'node:module'
    import { prefixScript } from 'resolution-prefixer/script'
    for (const code of process.argv.slice(1)) {
      prefixScript(code)
      const loaded = Object.keys(createRequire(import.meta.url).cache).join()
      console.log(['acorn', '@babel'].filter(name => loaded.includes(name)).join())
    }`
  const scripts = [
    String.raw`a = { media: 'video\n', sizes: f(width) }; let media = 'screen', sizes = new Map(); if (width > 1) resolution()`,
    `matchMedia('${QUERY}')`,
    `<a media="${QUERY}" />`
  ]
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program, ...scripts], { cwd: root })
  assert.equal(String(output), '\nacorn\nacorn,@babel\n')
})

test('the scripts of a page or a component can be rewritten with it', () => {
  const rewritten = (text, path) => inSite(path, text).text
  const page = list => `<script>matchMedia('${list}'); a = '<?= f("matchMedia") ?>'</script><link media="${list}">
    <script type="application/json">{ "media": "${QUERY}" }</script><script type="module">a.media = "${list}"</script>`
  assert.equal(rewritten(page(QUERY), 'a.html'), page(PREFIXED))
  const component = list => `<script setup lang="ts">const a = <A>matchMedia('${list}')</script>`
  assert.equal(rewritten(component(QUERY), 'a.vue'), component(PREFIXED))
})

test('changes are in offsets of the file, and make the same result as the edits', () => {
  const code = `a = "<link media=(min-resolution:2x)>"; matchMedia(\`(resolution: \${a}dppx), \\x28max-resolution: 0.5x)\`)`
  const { details, changes } = inSite('a.js', code, { details: true, changes: true })
  const { edits } = details
  assert.equal(edits.length, 5)
  assert.equal(applyEdits(code, changes), applyEdits(code, edits))
  assert.deepEqual(
    changes.map(({ steps, browsers }) => [steps, browsers]),
    Array(2).fill([['add'], ['safari 15']])
  )
})

test('a host may hand in its parser, and ours is tried if that fails', () => {
  const code = `const a: string = \`(resolution: \${b}dppx)\`; matchMedia(a)`
  const listsWith = parse =>
    scriptReader('a.ts', parse)(code, resolveSettings({ scripts: true }), 'rewrite').passages.map(
      ({ excerpt }) => excerpt.text
    )
  const trees = []
  const expected = ['(resolution: ${b}dppx)']
  assert.deepEqual(
    listsWith(code => (trees[0] = parseAst(code, { lang: 'ts' }))),
    expected
  )
  assert.equal(trees.length, 1)
  assert.deepEqual(listsWith(parseAst), expected)
})

test('a literal that is a query, but whose use is not certain, is reported with the text to write', () => {
  for (const script of [
    list => `const queries = { dense: '${list}' }; matchMedia(queries.dense)`,
    list => `for (const query of ['${list}']) matchMedia(query)`,
    list => `useMediaQuery("${list}")`,
    list => `export const dense = '${list}'`,
    list => `const dense = '${list}'; css\`@media \${dense} { a: b }\``,
    list => `const dense = '@media ${list}'; css({ [dense]: {} })`,
    list => `let a = '${list}'; a += b; matchMedia(a)`,
    list => `a = { [media]: '${list}' }`,
    list => `a = { '${list}': 1 }`,
    list => `a.media += ' and ${list}'`,
    list => `a = JSON.parse('{"css":"${rule(list)}"}')`,
    list => `a += '<source '; a += 'media="${list}">'`,
    list => `css(['@media ', ' and ${list} { a: b }'])`,
    list => `a = <Show when="${list}" />`,
    list => `html\`<x-show media="${list}">\``
  ]) {
    const code = script(QUERY)
    const { code: output, warnings } = run(code)
    assert.equal(output, code)
    assert.deepEqual(
      warnings.map(warning => [warning.code, pointedAt(code, warning)]),
      [['skipped', QUERY]],
      code
    )
    assert.ok(warnings[0].message.includes(`\`${PREFIXED}\``))
    assert.deepEqual(run(script(PREFIXED)).warnings, [])
    assert.deepEqual(run(code, { overrideBrowserslist: 'chrome 140' }).warnings, [])
  }
  for (const text of ['(hover) or (pointer: fine)', 'screen and (400px <= width)', '(width > 40em) 50vw, 100vw']) {
    assert.deepEqual(codes(run(`a = ['${text}']`).warnings), ['skipped'], text)
  }
  assert.deepEqual(codes(run('a = n => `@media (width >= ${n}px)`').warnings), ['no-fallback'])
})

test('an image-set() outside a stylesheet is reported', () => {
  const image = 'image-set(url(a.png) 1x, url(b.png) 2x)'
  for (const code of [`a = { backgroundImage: '${image}' }`, `a.style.cssText = 'background: ${image}'`]) {
    const { code: output, warnings } = run(code, { overrideBrowserslist: 'chrome 109' })
    assert.deepEqual([output, codes(warnings)], [code, ['skipped']])
    assert.match(warnings[0].message, /-webkit-image-set\(url\(a.png\) 1x/)
  }
})

test('a program does what it did, however it uses its keys and its media properties', () => {
  const key = `'@media ${QUERY}'`
  const joined = `const join = (rules, outer) => Object.entries(rules).flatMap(([key, value]) =>
    typeof value === 'object' ? join(value, [...outer, key]) : outer.join(' '))`
  for (const code of [
    `const a = { ${key}: { b: 1 } }; a[${key}].b`,
    `const a = { ${key}: 1 }; ${key} in a`,
    `const a = { ${key}: 1 }; const { ${key}: b } = a; b`,
    `const a = { ${key}: 1 }, query = '${QUERY}'; a['@media ' + query]`,
    `const a = { ${key}: 1 }, ratio = 2; a[\`@media (min-resolution: \${ratio}dppx)\`]`,
    `Object.values({ ${key}: 1, '@media ${PREFIXED}': 2 })`,
    `const a = { '@media ${PREFIXED}': 2 }; Object.values({ ...a, ${key}: 1 })`,
    `${joined}; join({ ${key}: { '@media (hover)': { a: 1 } } }, [])`,
    `${joined}; join({ '@media (hover)': { ':hover': { ${key}: { a: 1 } } } }, [])`,
    `${joined}; const inner = { ${key}: { a: 1 } }; join({ '@media (hover)': { ...inner } }, [])`,
    `const a = { media: '${QUERY}' }; a.media + ' and (hover)'`,
    `const { media: a } = { media: '${QUERY}' }; \`screen and \${a}\``,
    `[{ media: '${QUERY}' }, { media: '(hover)' }].map(a => a.media).join(' and ')`,
    `const a = { media: '${QUERY}' }; a.media === '${QUERY}'`
  ]) {
    const { code: output, warnings } = run(code)
    const [before, after] = [code, output].map(program => JSON.stringify(vm.runInNewContext(program)))
    assert.equal(after, before, code)
    assert.ok(codes(warnings).includes('skipped'), code)
  }
})

test('of two keys that would become one, the second stays; a key beside nested ones is rewritten', () => {
  const { code, warnings } = run(`Object.values({ '@media (min-width: 40rem)': 1, '@media (min-width: 40REM)': 2 })`)
  assert.deepEqual([...vm.runInNewContext(code)], [1, 2])
  assert.deepEqual(codes(warnings), ['skipped'])
  const script = list => `css({ '@media print': { '@media (hover)': {} }, '@media ${list}': {} })`
  assert.deepEqual(run(script(QUERY)), { code: script(PREFIXED), warnings: [] })
})

test('a hole is judged by the spelling around it', () => {
  const warningsOf = (list, browsers) => run(`matchMedia(\`${list}\`)`, { overrideBrowserslist: browsers }).warnings
  for (const [list, blind, reading] of [
    ['(width >= ${a}px)', 'safari 16.3', 'safari 16.4'],
    ['(${a}px <= width)', 'firefox 100', 'chrome 104'],
    ['(min-width: ${a}px) or (hover)', 'chrome 103', 'chrome 104'],
    ['not (min-width: ${a}px)', 'chrome 103', 'chrome 104'],
    ['not all and (min-resolution: ${a}dppx)', 'safari 15', 'safari 16'],
    ['(min-resolution: ${a()}dpi)', 'safari 15', 'ie 11']
  ]) {
    const warnings = warningsOf(list, blind)
    assert.deepEqual(codes(warnings), ['no-fallback'], list)
    assert.deepEqual(warningsOf(list, reading), [], list)
  }
  for (const list of [
    '(min-width: ${a}px)',
    '${a} and (${b}: ${c})',
    '(-webkit-min-device-pixel-ratio: ${a}), (min-resolution: ${b}dpi)',
    '(min-width: ${a}px), (width >= ${a}px)',
    '(-webkit-min-device-pixel-ratio: ${a()}), (min-resolution: ${a()}dppx)'
  ]) {
    assert.deepEqual(warningsOf(list, 'safari 15'), [], list)
  }
})

test('a name is repeated in the form that each target reads', () => {
  const list = '(resolution >= ${a}x)'
  const expected = `matchMedia(\`(-webkit-min-device-pixel-ratio: \${a}), (min-resolution: \${a}dppx), ${list}\`)`
  for (const code of [`matchMedia(\`${list}\`)`, expected]) {
    assert.deepEqual(run(code, { overrideBrowserslist: 'safari 15, chrome 60' }), { code: expected, warnings: [] })
  }
})
