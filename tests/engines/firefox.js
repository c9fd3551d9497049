// Drives Firefox over Marionette, its own remote protocol, because Playwright needs a patched build.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ENGINES } from '../../scripts/engines.js'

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
  'browser.newtabpage.enabled'
]
const PREFERENCES = [['marionette.port', 0], ['network.dns.disabled', true], ...SWITCHED_OFF.map(name => [name, false])]

/** Messages are `length:json`, on a loopback socket. */
async function connect(port) {
  const socket = net.connect(port, '127.0.0.1')
  const chunks = socket[Symbol.asyncIterator]()
  let buffer = Buffer.alloc(0)
  async function receive() {
    for (;;) {
      const start = buffer.indexOf(':') + 1
      const end = start + Number(buffer.subarray(0, start - 1))
      if (start && buffer.length >= end) {
        const message = JSON.parse(buffer.subarray(start, end))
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

export async function firefox(url, ratios, folder) {
  const profile = fs.mkdtempSync(path.join(folder, 'firefox-'))
  fs.writeFileSync(
    path.join(profile, 'user.js'),
    PREFERENCES.map(([name, value]) => `user_pref("${name}", ${value});\n`).join('')
  )
  const flags = [
    '--headless',
    '--no-remote',
    '--profile',
    profile,
    '--marionette',
    '--remote-allow-system-access',
    'about:blank'
  ]
  const child = spawn(ENGINES.firefox.find(), flags, {
    stdio: 'ignore',
    timeout: 300_000,
    env: { ...process.env, HOME: profile }
  })
  const exited = once(child, 'exit')
  try {
    const portFile = path.join(profile, 'MarionetteActivePort')
    let port
    while (!(port = fs.existsSync(portFile) && Number(fs.readFileSync(portFile, 'utf8')))) {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error('Firefox did not start')
      await sleep(50)
    }
    const send = await connect(port)
    await send('WebDriver:NewSession')
    await send('WebDriver:Navigate', { url })
    const answers = []
    for (const ratio of ratios) {
      // The preference layout.css.devPixelsPerPx would snap the ratio to 60/n, and make 1.1 into 1.0909.
      await send('Marionette:SetContext', { value: 'chrome' })
      await send('WebDriver:ExecuteScript', {
        script: `gBrowser.selectedBrowser.browsingContext.overrideDPPX = ${ratio}`,
        args: []
      })
      await send('Marionette:SetContext', { value: 'content' })
      await send('WebDriver:Refresh')
      answers.push(await send('WebDriver:ExecuteScript', { script: 'return window.probe()', args: [] }))
    }
    return answers
  } finally {
    child.kill()
    await exited
  }
}
