// Follows the recipes that need a browser, with the very text that docs/guide/recipes.md shows.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import path from 'node:path'
import { test } from 'node:test'
import { CHROMIUM, audit, page, serve, skip } from '../audit/support.js'
import { bitmap } from '../support/bitmap.js'
import { read, root, writeFiles } from '../support/fixtures.js'
import { blocksIn } from '../support/markdown.js'
import { userProject } from '../support/user-project.js'

/** The code blocks under a heading, by their language. */
function recipe(heading) {
  const sections = read(root, 'docs/guide/recipes.md').split(/^## /m)
  const section = sections.find(section => section.startsWith(heading))
  return Object.fromEntries(blocksIn(section).map(({ language, code }) => [language, code]))
}

function runAuditIn(block, folder) {
  const [, args] = /npx resolution-prefixer (.*--audit.*)/.exec(block)
  return audit(folder, args.split(' '))
}

test('a pull request fails only on its new finding, and its artifact is the report', { skip }, async () => {
  const { sh, yaml } = recipe('Check each pull request')
  const old = '<p id="old" style="width: 400px">Tea</p>'
  const folder = userProject({ 'dist/index.html': page('', old) })
  const recorded = await runAuditIn(sh, folder)
  assert.equal(recorded.status, 0, recorded.stderr)

  const added = page('<style>#new { width: 600px }</style>', `${old}<p id="new">Pots</p>`)
  const { status, stdout, stderr } = await runAuditIn(yaml, writeFiles(folder, { 'dist/index.html': added }))
  assert.equal(status, 1, stderr)
  assert.match(stderr, /1 finding, 1 in the baseline/)
  const annotations = stdout.split('\n').filter(line => line.startsWith('::error'))
  assert.equal(annotations.length, 1, stdout)
  assert.match(annotations[0], /\(too-wide\),file=dist\/index\.html,line=1,.*scrolls sideways from 320 to 606px.*#new/)

  const artifact = read(folder, /path: (.*)/.exec(yaml)[1])
  assert.match(artifact, /<h1>1 error on 1 page<\/h1>/)
  assert.match(artifact, /#new \{ max-width: 100% \}/)
})

test('the Playwright test passes on a right page, and says what to fix on a wrong one', { skip }, async () => {
  async function shop(name, css) {
    const body = '<button onclick="basket.hidden = false">Add to basket</button><p id="basket" hidden>Sencha</p>'
    const { origin } = await serve((_, response) => response.end(page(`<style>#basket { ${css} }</style>`, body)))
    return { name, use: { baseURL: origin } }
  }
  const config = {
    projects: [await shop('right', 'max-width: 500px'), await shop('wrong', 'width: 500px')],
    use: { launchOptions: { executablePath: CHROMIUM } },
    reporter: 'list',
    workers: 1,
    timeout: 120_000
  }
  const cwd = userProject({
    'playwright.config.js': `export default ${JSON.stringify(config)}`,
    'basket.spec.js': recipe('Audit a page in a Playwright test').js
  })
  const args = [path.join(root, 'node_modules/@playwright/test/cli.js'), 'test']
  const options = { cwd, env: { PATH: process.env.PATH, FORCE_COLOR: '0' } }
  const output = await new Promise(resolve =>
    execFile(process.execPath, args, options, (_, stdout, stderr) => resolve(stdout + stderr))
  )
  assert.match(output, /1 failed\s+\[wrong\].*\s+1 passed/)
  assert.match(output, /"message": ".* scrolls sideways from 320 to 506px\..*Fix: .*#basket \{ max-width: 100% \}"/)
  assert.ok(output.match(/^ +\+ /gm).length <= 30, `one finding must fit on a screen:\n${output}`)
})

test('the audit prints the sizes of the recipe, and finds nothing once it is pasted', { skip }, async () => {
  const { html, text } = recipe('Fix `sizes`')
  const css = '<style>body { margin: 0 } img { width: 100% } @media (min-width: 768px) { img { width: 300px } }</style>'
  const images = [400, 800, 2400].map(width => [`dist/tea-${width}.jpg`, bitmap(width)])
  const folder = userProject({ 'dist/index.html': page(css, html), ...Object.fromEntries(images) })
  const [message, sizes] = text.trim().split('\n')

  const before = await audit(folder, ['dist'])
  assert.equal(before.status, 1, before.stderr)
  assert.ok(before.stdout.includes(message) && before.stdout.includes(sizes), before.stdout)

  writeFiles(folder, { 'dist/index.html': page(css, html.replace(/sizes=".*?"/, sizes)) })
  const after = await audit(folder, ['dist'])
  assert.deepEqual([after.status, after.stdout], [0, ''], after.stderr)
  assert.match(after.stderr, /0 findings/)
})
