import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { project } from '../support/fixtures.js'
import { CHROMIUM, page, serve, skip, start } from './support.js'

for (const [signal, status] of Object.entries({ SIGINT: 130, SIGTERM: 143 })) {
  test(
    `${signal} ends it quietly, and leaves no browser and no file`,
    { skip: skip || process.platform === 'win32' },
    async () => {
      const TMPDIR = project()
      const browsers = () =>
        execFileSync('ps', ['-Awwo', 'args'], { encoding: 'utf8' })
          .split('\n')
          .filter(line => line.includes(`--user-data-dir=${TMPDIR}`))
      let running
      const { origin } = await serve(({ url }, response) => {
        response
          .setHeader('content-type', 'text/html')
          .end(
            page(
              "<style>@media (min-width: 600px) { a { top: 0 } }</style><script>onresize = () => fetch('/resized')</script>"
            )
          )
        if (url !== '/resized' || running) return
        running = browsers()
        child.kill(signal)
      })
      const { child, ended } = start(project(), [origin, '--chromium', CHROMIUM], { TMPDIR, HOME: project() })
      assert.deepEqual(await ended, { status, stdout: '', stderr: '' })
      assert.ok(running.length > 0)
      assert.equal(
        running.some(line => line.includes('--no-sandbox')),
        process.getuid() === 0
      )
      for (let tries = 0; tries < 50 && browsers().length > 0; tries++) await setTimeout(100)
      assert.deepEqual([browsers(), fs.readdirSync(TMPDIR)], [[], []])
    }
  )
}
