// The Stylelint and ESLint plugins, in the real linters. packaging.test.js runs their commands on the tarball.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import cssPlugin from '@eslint/css'
import { ESLint } from 'eslint'
import html from 'postcss-html'
import less from 'postcss-less'
import scss from 'postcss-scss'
import { lintCss, prefixCss } from 'resolution-prefixer'
import eslintPlugin from 'resolution-prefixer/eslint'
import plugins from 'resolution-prefixer/stylelint'
import recommended from 'resolution-prefixer/stylelint/recommended'
import stylelint from 'stylelint'
import { PREFIXED, QUERY, SAFARI, codes, pointedAt, project, read, root, rule } from '../support/fixtures.js'

const named = code => `resolution-prefixer/${code}`
const codeOf = name => name.split('/')[1]
const CODES = Object.keys(eslintPlugin.rules)
const SYNTAXES = { '.scss': scss, '.less': less, '.vue': html, '.html': html }
const folder = project({ '.browserslistrc': 'safari 15' })

/** Both runners take `{ code: options }`, and give findings in the shape of `lintCss`'s. */
async function runStylelint(code, rules, { file = 'a.css', cwd = folder, config, ...options } = {}) {
  const settings = Object.entries(rules).map(([code, options]) => [named(code), [true, options]])
  const linted = await stylelint.lint({
    code,
    codeFilename: path.join(cwd, file),
    customSyntax: SYNTAXES[path.extname(file)],
    config: { plugins, rules: Object.fromEntries(settings), ...config },
    ...options
  })
  const findings = linted.results[0].warnings.map(found => ({
    ...found,
    code: codeOf(found.rule),
    message: found.text
  }))
  return { findings, output: linted.code ?? code }
}

async function runEslint(code, rules, { fix, cwd = folder } = {}) {
  const settings = Object.entries(rules).map(([code, options]) => [named(code), ['error', options]])
  const overrideConfig = {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css: cssPlugin, 'resolution-prefixer': eslintPlugin },
    rules: Object.fromEntries(settings)
  }
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig, fix })
  const [{ messages, output = code }] = await eslint.lintText(code, { filePath: 'a.css' })
  return { findings: messages.map(found => ({ ...found, code: codeOf(found.ruleId ?? '/fatal') })), output }
}

const each = (codes, options = {}) => Object.fromEntries(codes.map(code => [code, options]))
const RECOMMENDED = each(Object.keys(recommended.rules).map(codeOf))
const placed = findings => findings.map(f => [f.line, f.column, f.endLine, f.endColumn, f.code].join()).sort()

const gap = (upper = '767px') => `${rule(`(max-width: ${upper})`)}\n${rule('(min-width: 768px)')}`
const MIXIN = '(-webkit-min-device-pixel-ratio: 2), (min--moz-device-pixel-ratio: 2), (min-device-pixel-ratio: 2)'
const FLAWED = [
  `/* é😀 */ ${gap()}`,
  rule('print,\n  /* dense */ (min-resolution: 2)'),
  rule('(min-resoluton: 2dppx)'),
  rule('(min-resolution: 2dpi)'),
  rule('(-webkit-min-device-pixel-ratio: 1.5), (min-resolution: 240dpi)'),
  `@media (min-width: 900px) { ${rule('(max-width: 300px)')} }`,
  `/* resolution-prefixer: ignore next */ ${rule('(max-resolution: 3)')}`,
  `b { /* resolution-prefixer: off */ ${rule('(max-resolution: 4)')} }`,
  rule(QUERY)
].join('\n')

for (const [linter, run] of Object.entries({ Stylelint: runStylelint, ESLint: runEslint })) {
  test(`${linter} finds what lintCss finds, in the same places, however the file is saved`, async () => {
    const rules = CODES.filter(code => code !== 'legacy-prefix')
    for (const css of [FLAWED, `\uFEFF${FLAWED.replaceAll('\n', '\r\n')}`, FLAWED.replaceAll('@media ', '@MEDIA\t')]) {
      const expected = lintCss(css, SAFARI).findings
      assert.ok(new Set(expected.map(finding => finding.code)).size >= 6)
      assert.deepEqual(placed((await run(css, each(rules))).findings), placed(expected))
    }
  })

  test(`${linter} names the other breakpoint's line, and moves no bound on --fix`, async () => {
    const { findings } = await run(gap(), RECOMMENDED)
    assert.equal(findings.length, 1)
    assert.match(findings[0].message, /767\.2px.* See line 2\./)
    assert.match(findings[0].message, /767\.98px/)
    for (const css of [gap(), gap('767.99px')]) {
      const fixed = await run(css, RECOMMENDED, { fix: true })
      assert.deepEqual([fixed.findings.length, fixed.output], [1, css])
    }
  })

  test(`${linter} finds a rule that a later one hides, as lintCss does`, async () => {
    const css = '@media (max-width: 600px) {\n  .nav { padding: 0 }\n}\n.nav { padding: 1rem }'
    const { findings } = await run(css, RECOMMENDED)
    assert.deepEqual(codes(findings), ['shadowed-rule'])
    assert.deepEqual(placed(findings), placed(lintCss(css, SAFARI).findings))
    assert.match(findings[0].message, /See line 4\./)
  })

  test(`${linter} leaves nesting to the build`, async () => {
    const { findings } = await run('.card { @media (min-width: 40em) { color: red } }', RECOMMENDED)
    assert.deepEqual(findings, [])
  })

  test(`${linter} follows a change of the Browserslist config, as in an editor`, async () => {
    const cwd = project({ '.browserslistrc': 'safari 15' })
    const found = async () => codes((await run(rule(QUERY), { 'missing-fallback': {} }, { cwd })).findings)
    assert.deepEqual(await found(), ['missing-fallback'])
    fs.writeFileSync(path.join(cwd, '.browserslistrc'), 'safari 17')
    assert.deepEqual(await found(), [])
  })

  test(`${linter} retires an old mixin`, async () => {
    const fixed = await run(rule(`${MIXIN}, ${QUERY}`), { ...RECOMMENDED, 'legacy-prefix': {} }, { fix: true })
    assert.deepEqual(fixed, { findings: [], output: rule(QUERY) })
  })

  test(`${linter} adds the fallbacks that the file's config or the rule's options ask for`, async () => {
    const css = `${rule(QUERY)}\n${rule('(width >= 40rem)')}\na {\n  background: image-set("a.png" 1x, "b.png" 2x);\n}`
    for (const options of [{}, { overrideBrowserslist: 'chrome 80, ie 11' }]) {
      const fixed = await run(css, { 'missing-fallback': options }, { fix: true })
      assert.deepEqual(fixed, { findings: [], output: prefixCss(css, { ...SAFARI, ...options }).css })
      assert.notEqual(fixed.output, css)
    }
  })

  test(`${linter} applies several fixes in one list, of one rule and of two`, async () => {
    const sheet = (name, lowest, highest) =>
      rule(`(${name}: 400px), print and (max-resolution: ${lowest}), (min-resolution: ${highest})`)
    const fixed = await run(sheet('min-widht', '1', '2'), RECOMMENDED, { fix: true })
    assert.deepEqual(fixed, { findings: [], output: sheet('min-width', '1dppx', '2dppx') })
  })

  test(`${linter} refuses an unknown option by name`, async () => {
    await assert.rejects(run('a {}', { 'breakpoint-gap': { browsers: 'ie 11' } }), /unknown option `browsers`/)
  })
}

test('both have the same rules, and each links to its own section of the page of codes', () => {
  assert.deepEqual(
    plugins.map(plugin => plugin.ruleName),
    CODES.map(named)
  )
  for (const { ruleName, rule } of plugins) {
    const url = new URL(rule.meta.url)
    assert.equal(eslintPlugin.rules[codeOf(ruleName)].meta.docs.url, url.href)
    assert.equal(url.hash, `#${codeOf(ruleName)}`)
    assert.match(fs.readFileSync(url, 'utf8'), new RegExp(`^## \`?${codeOf(ruleName)}\`?$`, 'm'))
  }
})

test('the recommended configs agree, and neither adds nor removes a fallback', async () => {
  assert.deepEqual(Object.keys(eslintPlugin.configs.recommended.rules), Object.keys(recommended.rules))
  const css = `${rule(QUERY)}\n${rule(PREFIXED)}`
  assert.deepEqual(await runStylelint(css, RECOMMENDED, { fix: true }), { findings: [], output: css })
})

const SOURCES = {
  'a.scss': css => `// It's "retina"\n$a: 1px;\n@mixin b { font: { size: #{$a} } }\n${css}`,
  'a.less': css => `// It's "retina"\n@a: 1px;\n.b { .import(); width: @a }\n${css}`,
  'a.html': css => `<p style="color: red">é</p>\n<style>a {}</style> <style>${css}</style>`,
  'a.vue': css => `<template><p/></template>\n<style lang="scss">\n// retina\n${css}\n</style>`
}

for (const [file, wrap] of Object.entries(SOURCES)) {
  test(`Stylelint points at the flaw in ${file}, and fixes only that`, async () => {
    const rules = { ...RECOMMENDED, 'legacy-prefix': {} }
    const source = wrap(`${gap()}\n${rule('(-webkit-min-device-pixel-ratio: 2)')}`)
    const { findings } = await runStylelint(source, rules, { file })
    assert.deepEqual(findings.map(finding => finding.code).sort(), ['breakpoint-gap', 'legacy-prefix'])
    for (const finding of findings) assert.match(pointedAt(source, finding), /^\((max-width|-webkit-).*\)$/)
    const fixed = await runStylelint(source, rules, { file, fix: true })
    assert.deepEqual([codes(fixed.findings), fixed.output], [['breakpoint-gap'], wrap(`${gap()}\n${rule(QUERY)}`)])
  })
}

for (const [file, variables] of [
  ['a.scss', ['$ratio', '#{$ratio}']],
  ['a.less', ['@ratio', '~"@{ratio}"']]
]) {
  test(`a variable in ${file} misleads no rule, and a prefixed query that holds one has no fix`, async () => {
    for (const variable of variables) {
      const sound = [`(min-resolution: ${variable})`, `(max-width: ${variable})`, `${variable} and (min-width: 768px)`]
      const source = [`(-webkit-min-device-pixel-ratio: ${variable})`, ...sound].map(rule).join('\n')
      const { findings, output } = await runStylelint(
        source,
        { ...RECOMMENDED, 'legacy-prefix': {} },
        { file, fix: true }
      )
      assert.deepEqual([findings.map(({ code, line }) => [code, line]), output], [[['legacy-prefix', 1]], source])
    }
  })

  test(`a fix keeps the line comments in a list of ${file}`, async () => {
    const sheet = density => `@media print, // (min-resolution: 2), mostly\n  (min-resolution: ${density}) {}`
    assert.equal((await runStylelint(sheet('2'), RECOMMENDED, { file, fix: true })).output, sheet('2dppx'))
  })
}

test("Stylelint judges a page's styles together, and a control comment stays in its own", async () => {
  const styles = ['/* resolution-prefixer: off */', ...gap().split('\n')]
  const page = styles.map(css => `<style>${css}</style>`).join('\n')
  const { findings } = await runStylelint(page, RECOMMENDED, { file: 'a.html' })
  assert.deepEqual(
    findings.map(({ code, line }) => [code, line]),
    [['breakpoint-gap', 2]]
  )
})

const UNITLESS = rule('(min-resolution: 2)')
const edited = (text, { range, text: inserted }) => text.slice(0, range[0]) + inserted + text.slice(range[1])

test("Stylelint's own options and comments apply", async () => {
  const lenient = { 'invalid-query': { severity: 'warning', disableFix: true } }
  const { findings, output } = await runStylelint(UNITLESS, lenient, { fix: true })
  assert.deepEqual([findings.map(finding => finding.severity), output], [['warning'], UNITLESS])
  const disabled = `/* stylelint-disable-next-line resolution-prefixer/invalid-query */\n${UNITLESS}`
  assert.deepEqual(await runStylelint(disabled, RECOMMENDED, { fix: true }), { findings: [], output: disabled })
})

test('an editor gets the fix from Stylelint', async () => {
  const [{ fix }] = (await runStylelint(UNITLESS, RECOMMENDED, { computeEditInfo: true })).findings
  assert.equal(edited(UNITLESS, fix), rule(QUERY))
})

test('ESLint suggests to move every bound of the file at an edge', async () => {
  const sheet = upper => `${gap(upper)}\n${rule(`(max-width: ${upper}) and (hover)`)}`
  const { findings } = await runEslint(sheet('767px'), RECOMMENDED)
  assert.equal(findings.length, 1)
  const [{ desc, fix }] = findings[0].suggestions
  assert.match(desc, /`767\.98px`/)
  assert.equal(edited(sheet('767px'), fix), sheet('767.98px'))
})

test("ESLint's cache knows the plugin's version", () => {
  assert.equal(eslintPlugin.meta.version, JSON.parse(read(root, 'package.json')).version)
})

test("Stylelint finds a gap against the config's referenceFiles, from either side", async () => {
  const [upper, lower] = gap().split('\n')
  const cwd = project({ '.browserslistrc': 'safari 15', 'upper.css': upper, 'lower.css': `\n${lower}` })
  const config = { referenceFiles: ['upper.css', 'lower.css'].map(name => path.join(cwd, name)) }
  for (const [file, css, other] of [
    ['upper.css', upper, /lower\.css:2/],
    ['lower.css', lower, /upper\.css:1/]
  ]) {
    const { findings } = await runStylelint(css, RECOMMENDED, { cwd, file, config })
    assert.deepEqual(placed(findings), ['1,8,1,26,breakpoint-gap'])
    assert.match(findings[0].message, other)
  }
})

test('only the rules that have fixes say that they are fixable', () => {
  const fixable = ['invalid-query', 'unknown-feature', 'implausible-value', 'missing-fallback', 'legacy-prefix']
  assert.deepEqual(
    plugins.filter(({ rule }) => rule.meta.fixable).map(({ ruleName }) => codeOf(ruleName)),
    fixable
  )
  assert.deepEqual(
    CODES.filter(code => eslintPlugin.rules[code].meta.fixable),
    fixable
  )
})
