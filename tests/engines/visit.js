// Serves a small site on the loopback, opens it in a real engine, and returns what its page reports.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { ENGINES } from '../../scripts/engines.js'
import { DRIVERS } from './drivers/index.js'

const PATIENCE_MS = 240_000

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png'
}

// Scripts for the engines are ES5, for QtWebKit.
const REPORTER = `<script>
function send(message) {
  var request = new XMLHttpRequest()
  request.open('POST', '/report')
  request.send(JSON.stringify(message))
}
function report(value) { send({ ratio: devicePixelRatio, value: value }) }
onerror = function (message, file, line) { send({ error: message + ' at ' + file + ':' + line }) }
</script>`

/** A page whose scripts can call `report(value)`, once. An error that they throw fails the visit. */
export const reportingPage = html => `<!doctype html><meta charset=utf-8>${REPORTER}${html}`

/** Each visit has an origin of its own, so that nothing is cached from the one before. */
async function serve(files) {
  const requested = []
  const server = http.createServer(async (request, response) => {
    const name = request.url.slice(1)
    if (name === 'report') server.emit('report', await json(request))
    else requested.push(name)
    const type = TYPES[path.extname(name)] ?? 'text/plain'
    response.writeHead(name in files || !path.extname(name) ? 200 : 404, { 'content-type': type }).end(files[name])
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/index.html`,
    reported: once(server, 'report').then(([message]) => ({ ...message, requested })),
    close: () => server.close().closeAllConnections()
  }
}

async function giveUp(engine, ratio) {
  await sleep(PATIENCE_MS, undefined, { ref: false })
  throw new Error(`The page in ${engine} reported nothing at a ratio of ${ratio}`)
}

/**
 * Opens `files['index.html']` at each ratio.
 * Returns, for each, the `value` that the page reported and the names of the files that were `requested`.
 */
export async function visit(engine, files, ratios) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'engine-'))
  const sites = await Promise.all(ratios.map(() => serve(files)))
  try {
    const visits = sites.map(({ url, reported }, index) => {
      const ratio = ratios[index]
      return { url, ratio, finished: () => Promise.race([reported, giveUp(engine, ratio)]) }
    })
    await DRIVERS[engine](ENGINES[engine].find(), visits, folder)
    const reports = await Promise.all(sites.map(site => site.reported))
    reports.forEach(({ error, ratio }, index) => {
      assert.ok(!error, `The page in ${engine} threw ${error}`)
      assert.ok(Math.abs(ratio - ratios[index]) < 1e-6, `${engine} ran at a ratio of ${ratio}, not ${ratios[index]}`)
    })
    return reports
  } finally {
    for (const site of sites) site.close()
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  }
}
