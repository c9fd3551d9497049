// The static checks. As a test file, they run beside the other tests, and one that fails hides none of the rest.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { root, unlessFresh } from '../scripts/shell.js'
import { useTools } from '../scripts/toolchain.js'

useTools()

// A change of the lock file installs the packages anew, which empties it.
const CACHE = 'node_modules/.cache'

function assertPasses(command) {
  const options = { cwd: root, shell: true, encoding: 'utf8', maxBuffer: Infinity }
  const { status, stdout, stderr } = spawnSync(command, options)
  assert.ok(status === 0, `Failed: ${command}\n${stdout}${stderr}`)
}

test('rustfmt', () => assertPasses('cargo fmt --all --check'))

test('Prettier', () => assertPasses('prettier --check --cache --cache-strategy content --log-level warn .'))

// Only this target has src/wasm.rs, and it leaves out no other code.
test('clippy', () => {
  const everything = '--workspace --all-targets --no-default-features --target wasm32-unknown-unknown'
  assertPasses(`cargo clippy --quiet --locked ${everything} -- -D warnings`)
})

test('ESLint', () => {
  const cache = `${CACHE}/eslint`
  // ESLint looks again only at a file that has changed, but a changed type can make another file wrong.
  unlessFresh(cache, ['pkg', 'www', 'tsconfig.json'], () => {
    fs.rmSync(path.join(root, cache), { recursive: true, force: true })
    fs.mkdirSync(path.join(root, cache), { recursive: true })
  })
  assertPasses(`eslint --cache --cache-strategy content --cache-location ${cache}/ .`)
})

// The build has checked the types of pkg/.
for (const [name, folder] of Object.entries({ scripts: '.', playground: 'www' })) {
  test(`tsc, on the ${name}`, () =>
    assertPasses(`tsc -p ${folder} --incremental --tsBuildInfoFile ${CACHE}/tsc/${name}`))
}
