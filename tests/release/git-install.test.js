// The slowest test, as it builds the core. In a file of its own, it runs beside the others.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import { PREFIXED, QUERY, project, root, rule, writeFiles } from '../support/fixtures.js'
import { INSTALL, sh, userProject } from '../support/install.js'

test('a git URL builds and works', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = project()
  for (const name of (await sh(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split(
    '\0'
  )) {
    if (name && fs.existsSync(path.join(root, name))) fs.cpSync(path.join(root, name), path.join(repository, name))
  }
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test']
  ])
    await sh(repository, 'git', ...args)

  const folder = writeFiles(userProject(), { 'a.css': rule(QUERY) })
  // The dependencies that are compiled already are used again.
  process.env.CARGO_TARGET_DIR ??= path.join(root, 'target')
  await sh(folder, 'npm', ...INSTALL, `git+file://${repository}`)
  assert.equal(await sh(folder, 'npx', 'resolution-prefixer', 'a.css'), rule(PREFIXED))
})
