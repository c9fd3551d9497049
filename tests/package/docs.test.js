// Runs the examples of the README and the docs. Those that need a browser are in recipes.test.js.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { parse } from '@babel/parser'
import { ESLint } from 'eslint'
import postcss from 'postcss'
import loadPostcssConfig from 'postcss-load-config'
import { lintCss, prefixCss } from 'resolution-prefixer'
import { lintHtml, prefixHtml } from 'resolution-prefixer/html'
import stylelint from 'stylelint'
import { MAIN } from '../command/run.js'
import { PREFIXED, QUERY, SAFARI, codes, read, root, rule } from '../support/fixtures.js'
import { PAGES, anchorsOf, blocksIn, relativeLinksOf } from '../support/markdown.js'
import { userProject } from '../support/user-project.js'

const CSS = [QUERY, '(max-width: 767px)', '(min-width: 768px)'].map(rule).join('\n')

function sampleProject(files) {
  return userProject({
    '.browserslistrc': 'safari 15',
    'style.css': CSS,
    'src/a.css': CSS,
    'src/a.scss': rule('(-webkit-min-device-pixel-ratio: 2)'),
    'dist/a.css': CSS,
    'dist/index.html': `<link rel="stylesheet" href="a.css" media="${QUERY}">`,
    ...files
  })
}

/** Turns each statement that is followed by `// => value` into an assertion. */
function withAssertions(code) {
  const { body } = parse(code, { sourceType: 'module' }).program
  let checked = code
  for (const { start, end } of body.toReversed()) {
    const [, comment] = /^\s*\/\/ =>(.*(?:\n\/\/.*)*)/.exec(code.slice(end)) ?? []
    if (!comment) continue
    const assertion = `;assert.deepEqual(${code.slice(start, end)}, ${comment.replaceAll('\n//', '\n')});`
    checked = checked.slice(0, start) + assertion + checked.slice(end)
  }
  assert.equal(checked.split(';assert.deepEqual(').length, code.split('// =>').length, 'a result follows no statement')
  return `import assert from 'node:assert/strict'\n${checked}`
}

/** What the tool must do with its config. The bundlers' set-ups are built in their own tests, and only loaded here. */
const TOOLS = {
  async postcss(folder) {
    const { plugins } = await loadPostcssConfig({}, folder)
    const { css } = await postcss(plugins).process(CSS, { from: path.join(folder, 'style.css') })
    assert.ok(css.includes(PREFIXED), css)
  },
  async stylelint(cwd) {
    const { results } = await stylelint.lint({ cwd, files: 'src/a.css' })
    assert.ok(results[0].warnings.some(warning => warning.rule === 'resolution-prefixer/breakpoint-gap'))
  },
  async eslint(cwd) {
    const [{ messages }] = await new ESLint({ cwd }).lintFiles('src/a.css')
    assert.ok(messages.some(message => message.ruleId === 'resolution-prefixer/breakpoint-gap'))
  }
}

async function runModule({ code }) {
  const [, name = 'example.js', tool] = /^\/\/ ((\w+)\.config\.[cm]?js)\b/.exec(code) ?? []
  const folder = sampleProject({ [name]: tool ? code : withAssertions(code) })
  await import(pathToFileURL(path.join(folder, name)))
  await TOOLS[tool]?.(folder)
}

const COMMAND = 'npx resolution-prefixer'

const commandsIn = code =>
  code
    .replaceAll('\\\n', '')
    .split('\n')
    .filter(line => line.includes(COMMAND) && !line.includes('--audit'))

/** The block's note says how each command ends, as in `exits 0, printing "a"; exits 1, printing "b"`. */
function runCommands({ code, note }) {
  const env = { ...process.env, NODE: process.execPath, MAIN }
  const cwd = sampleProject()
  const commands = commandsIn(code)
  const outcomes = [...note.matchAll(/exits (\d), printing "(.+?)"/g)]
  assert.equal(outcomes.length, commands.length, 'each command needs its outcome in the note')
  for (const [index, line] of commands.entries()) {
    const [, expectedStatus, expectedText] = outcomes[index]
    const command = line.replace(COMMAND, '"$NODE" "$MAIN"')
    const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' })
    const transcript = `${line}\n${stdout}${stderr}`
    assert.equal(status, Number(expectedStatus), transcript)
    assert.ok((stdout + stderr).includes(expectedText), transcript)
  }
}

const BEFORE_AND_AFTER = /^(?:\/\*|<!--) Before.*\n([^]*?)^(?:\/\*|<!--) After.*\n([^]*)/m

function checkRewrite({ code, language, note }) {
  const [, before, after] = BEFORE_AND_AFTER.exec(code)
  const options = { ...SAFARI, ...(note && JSON.parse(note.replace('options:', ''))) }
  const rewritten = language === 'css' ? prefixCss(before, options).css : prefixHtml(before, options).html
  assert.equal(rewritten.trim(), after.trim())
}

function runnerOf({ language, code, note }) {
  if (note === 'run by recipes.test.js') return undefined
  if (language === 'js') return runModule
  if (language === 'sh' && commandsIn(code).length > 0) return runCommands
  return BEFORE_AND_AFTER.test(code) ? checkRewrite : undefined
}

for (const page of PAGES) {
  for (const block of blocksIn(read(root, page))) {
    const run = runnerOf(block)
    if (run) test(`the ${block.language} example at ${page}:${block.line} works`, () => run(block))
  }

  test(`the links of ${page} lead somewhere`, () => {
    const broken = relativeLinksOf(page).filter(link => {
      const [file, anchor] = link.split('#')
      const target = file ? path.join(path.dirname(page), file) : page
      return !fs.existsSync(path.join(root, target)) || (anchor && !anchorsOf(target).includes(anchor))
    })
    assert.deepEqual(broken, [])
  })
}

test('the README links to each page', () => {
  assert.deepEqual(
    PAGES.slice(1).filter(page => !relativeLinksOf('README.md').includes(page)),
    []
  )
})

/** No stylesheet causes these by itself. */
const WITHOUT_EXAMPLE = ['plugin-order', 'internal-error', 'minifier', 'skipped']

for (const section of read(root, 'docs/codes.md').split(/^## /m).slice(1)) {
  const code = section.split('\n')[0].replaceAll('`', '')
  if (WITHOUT_EXAMPLE.includes(code)) continue
  test(`the wrong example of ${code} has that finding, and the right one has none`, () => {
    const options = { ...SAFARI, ...JSON.parse(/^Options: `(.*?)`/m.exec(section)?.[1] ?? '{}') }
    const [wrong, right] = blocksIn(section).map(block =>
      codes((block.language === 'html' ? lintHtml : lintCss)(block.code, options).findings)
    )
    assert.ok(wrong.includes(code), `found ${wrong}`)
    // Other sections leave the fallbacks to the build.
    assert.deepEqual(
      right.filter(found => found === code || found !== 'missing-fallback'),
      []
    )
  })
}
