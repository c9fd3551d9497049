// The Vite plugin in a process that outlives its files.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { configFor, serve, site } from '../support/bundlers.js'
import { QUERY, read, rule, writeFiles } from '../support/fixtures.js'

const FILES = {
  'index.html': `<source media="${QUERY}"><script type="module" src="/main.js"></script>`,
  'main.js': `import './a.css'\nimport text from './b.css?inline'\nconsole.log(text, matchMedia('${QUERY}'))`,
  'a.css': rule(QUERY),
  'b.css': rule(QUERY)
}
const FOR_SAFARI = /-webkit-min-device-pixel-ratio: ?2\)/g
const FOR_IE = /192dpi/g

const count = (pattern, text) => text.match(pattern)?.length ?? 0

/** Saves the files until the watcher has answered, as it gives no sign that it has begun to watch. */
async function saveUntil(folder, files, hasAnswered) {
  for (let tries = 0; tries < 1200; tries++) {
    if (tries % 20 === 0) writeFiles(folder, files)
    await setTimeout(50)
    if (await hasAnswered()) return
  }
  assert.fail('The watcher did not answer.')
}

for (const name of ['vite7', 'vite']) {
  test(`${name}: \`build --watch\` follows a stylesheet, its comments and the Browserslist config`, async t => {
    const [folder, warnings] = [site(FILES), []]
    const config = configFor(folder, { warnings, options: { scripts: true } })
    const watcher = await (await import(name)).build({ ...config, build: { watch: {}, modulePreload: false } })
    t.after(() => watcher.close())
    let built = ''
    watcher.on('event', ({ code }) => {
      if (code !== 'BUNDLE_END') return
      const page = read(folder, 'dist/index.html')
      const linked = page.match(/assets\/[^"]+/g).map(file => fs.readFileSync(path.join(folder, 'dist', file)))
      built = page + linked.join()
    })

    await saveUntil(folder, {}, () => built !== '')
    assert.equal(count(FOR_SAFARI, built), 4)

    await saveUntil(folder, { '.browserslistrc': 'ie 11' }, () => count(FOR_IE, built) > 0)
    assert.deepEqual([count(FOR_IE, built), count(FOR_SAFARI, built), warnings], [4, 0, []])

    const css = `/* resolution-prefixer: ignore next */ ${rule(QUERY)}\n${rule('(min-resolution: 144dppx)')}`
    await saveUntil(folder, { 'a.css': css }, () => built.includes('144'))
    assert.equal(count(FOR_IE, built), 3)
    assert.match(warnings[0], /a\.css:2:\d+: .*implausible-value/)

    await saveUntil(folder, { 'a.css': rule(QUERY) }, () => !built.includes('144'))
    assert.equal(count(FOR_IE, built), 4)
  })
}

test('the dev server follows the Browserslist config', async t => {
  const folder = site(FILES)
  const { server } = await serve(t, folder, { server: { host: '127.0.0.1', port: 0 } })
  const served = async () => (await server.transformRequest('/a.css').catch(() => undefined))?.code ?? ''
  assert.equal(count(FOR_SAFARI, await served()), 1)
  await saveUntil(folder, { '.browserslistrc': 'ie 11' }, async () => count(FOR_IE, await served()) > 0)
  assert.equal(count(FOR_SAFARI, await served()), 0)
})
