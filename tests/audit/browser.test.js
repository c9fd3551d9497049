// The browsers and drivers that teams have.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { project, read, root } from '../support/fixtures.js'
import { CHROMIUM, MENU, menuCss, page, skip as withoutChromium, start } from './support.js'

const skip = withoutChromium || process.platform === 'win32'

const site = () => project({ 'index.html': page(`<style>${menuCss(767, 768)}</style>`, MENU) })

function program(script) {
  const file = path.join(project(), 'browser')
  fs.writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  return file
}

/** Starts Chromium as a sandbox would: a profile outside `visible` is another, empty folder. */
const confined = visible => `
for arg; do
  shift
  case $arg in
    --user-data-dir=${visible}/*) ;;
    --user-data-dir=*) arg=--user-data-dir=${project()} ;;
  esac
  set -- "$@" "$arg"
done
exec ${CHROMIUM} "$@"`

/** An environment in which `playwright-core` is the module at this address. */
function withDriver(url) {
  const hooks = `export const resolve = (name, context, next) =>
    next(name === 'playwright-core' ? ${JSON.stringify(url)} : name, context)`
  const register = "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url)"
  const folder = project({ 'hooks.mjs': hooks, 'register.mjs': register })
  return { NODE_OPTIONS: `--import=${pathToFileURL(path.join(folder, 'register.mjs'))}` }
}

const OLDEST = import.meta.resolve('playwright-core-oldest')

test('the oldest driver in our range audits a page, and writes its report', { skip }, async () => {
  const { version } = JSON.parse(read(new URL('package.json', OLDEST).pathname))
  assert.equal(JSON.parse(read(root, 'package.json')).peerDependencies['playwright-core'], `^${version}`)
  const folder = site()
  const args = ['.', '--chromium', CHROMIUM, '--format', 'json', '--report', 'report.html']
  const { status, stdout } = await start(folder, args, withDriver(OLDEST)).ended
  assert.deepEqual([status, JSON.parse(stdout).messages.map(({ width }) => width)], [1, [767.2]])
  assert.match(read(folder, 'report.html'), /<img /)
})

test('an older driver, which lends no browser, is named, and the process ends', { skip }, async () => {
  const older = `import { chromium } from ${JSON.stringify(OLDEST)}
    const launch = chromium.launchPersistentContext.bind(chromium)
    chromium.launchPersistentContext = async (...args) => Object.assign(await launch(...args), { browser: () => null })
    export { chromium }`
  const driver = pathToFileURL(path.join(project({ 'older.mjs': older }), 'older.mjs')).href
  const { status, stderr } = await start(site(), ['.', '--chromium', CHROMIUM], withDriver(driver)).ended
  assert.equal(status, 2)
  assert.match(stderr, /needs playwright-core 1\.53 or later; run: npm install/)
})

test("the browser is told to turn off the driver's features and ours", { skip }, async () => {
  for (const env of [{}, withDriver(OLDEST)]) {
    const folder = site()
    const noting = program(`printf '%s\\n' "$@" > ${folder}/args; echo 'libnss3.so is missing' >&2; exit 1`)
    const { status, stderr } = await start(folder, ['.', '--chromium', noting], env).ended
    const lists = [...read(folder, 'args').matchAll(/^--disable-features=(.*)/gm)].map(([, list]) => list.split(','))
    const isLost = feature => !lists.at(-1).includes(feature)
    assert.deepEqual([lists.length, [...lists[0], 'WebUIOmniboxPopup'].filter(isLost)], [2, []])
    assert.equal(status, 2)
    assert.match(stderr, /did not start \("libnss3\.so is missing"\)/)
  }
})

test("Ubuntu's Chromium, a snap that cannot see our /tmp, gets a profile where it can", { skip }, async () => {
  const HOME = project()
  const common = path.join(HOME, 'snap/chromium/common')
  const snap = program(`# In place of: exec /snap/bin/chromium${confined(common)}`)
  const { status, stdout } = await start(site(), ['.', '--chromium', snap], { HOME }).ended
  assert.equal(status, 1)
  assert.match(stdout, /767\.2px/)
  assert.deepEqual(fs.readdirSync(common), [])
})

test('any other browser that cannot see its profile is named, with the cause', { skip }, async () => {
  const { status, stderr } = await start(site(), ['.', '--chromium', program(confined('/nowhere'))]).ended
  assert.equal(status, 2)
  assert.match(stderr, /browser did not read the zoom from its profile in .*cannot see that folder/)
})
