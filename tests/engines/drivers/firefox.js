// Drives Firefox over Marionette, its own remote protocol, because Playwright needs a patched build.
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { start } from './process.js'

const SWITCHED_OFF = [
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'app.update.enabled',
  'app.normandy.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'dom.push.connection.enabled',
  'datareporting.policy.dataSubmissionEnabled',
  'datareporting.healthreport.uploadEnabled',
  'toolkit.telemetry.enabled',
  'browser.newtabpage.enabled',
  'browser.region.update.enabled',
  'browser.search.update',
  'extensions.blocklist.enabled',
  'extensions.systemAddon.update.enabled'
]
const PREFERENCES = [
  ['marionette.port', 0],
  ['network.dns.disabled', true],
  // A page that goes into the back-forward cache takes its ratio with it.
  ['browser.sessionhistory.max_total_viewers', 0],
  ...SWITCHED_OFF.map(name => [name, false])
]

/** Messages are `length:json`, on a loopback socket. */
async function connect(port) {
  const socket = net.connect(port, '127.0.0.1')
  const chunks = socket[Symbol.asyncIterator]()
  let buffer = Buffer.alloc(0)
  async function receive() {
    for (;;) {
      const body = buffer.indexOf(':') + 1
      const end = body + Number(buffer.subarray(0, body - 1))
      if (body && buffer.length >= end) {
        const message = JSON.parse(buffer.subarray(body, end))
        buffer = buffer.subarray(end)
        return message
      }
      const { value, done } = await chunks.next()
      if (done) throw new Error('Firefox closed the connection')
      buffer = Buffer.concat([buffer, value])
    }
  }
  await receive()
  let id = 0
  return async (name, parameters = {}) => {
    const json = JSON.stringify([0, ++id, name, parameters])
    socket.write(`${Buffer.byteLength(json)}:${json}`)
    const [, , error, result] = await receive()
    if (error) throw new Error(`${name}: ${error.message}`)
    return result?.value
  }
}

async function portOf(profile, browser) {
  const file = path.join(profile, 'MarionetteActivePort')
  for (;;) {
    const port = fs.existsSync(file) && Number(fs.readFileSync(file, 'utf8'))
    if (port) return port
    await Promise.race([sleep(50), browser.crashed])
  }
}

export async function firefox(program, visits, profile) {
  fs.writeFileSync(
    path.join(profile, 'user.js'),
    PREFERENCES.map(([name, value]) => `user_pref("${name}", ${value});\n`).join('')
  )
  const flags = ['--headless', '--no-remote', '--profile', profile, '--marionette', 'about:blank']
  const browser = start([program, ...flags], profile, {
    MOZ_CRASHREPORTER_DISABLE: '1',
    MOZ_REMOTE_ALLOW_SYSTEM_ACCESS: '1'
  })
  try {
    const send = await connect(await portOf(profile, browser))
    await send('WebDriver:NewSession')
    for (const { url, ratio, finished } of visits) {
      // A ratio that is set on the browser's own start page does not outlast it.
      await send('WebDriver:Navigate', { url: new URL('/blank', url).href })
      // The preference layout.css.devPixelsPerPx would snap the ratio to 60/n, and make 1.1 into 1.0909.
      await send('Marionette:SetContext', { value: 'chrome' })
      await send('WebDriver:ExecuteScript', {
        script: `gBrowser.selectedBrowser.browsingContext.overrideDPPX = ${ratio}`,
        args: []
      })
      await send('Marionette:SetContext', { value: 'content' })
      await send('WebDriver:Navigate', { url })
      await Promise.race([finished(), browser.crashed])
    }
  } finally {
    await browser.stop()
  }
}
