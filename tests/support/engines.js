import { chromium } from 'playwright-core'
import { ENGINES } from '../../scripts/engines.js'

/** The `skip` option of a test that needs these engines. In CI a missing one is a failure. */
export function unlessInstalled(...names) {
  const missing = names.filter(name => !ENGINES[name].find())
  if (missing.length > 0 && process.env.CI === 'true') throw new Error(`CI needs ${missing.join(' and ')}`)
  return missing.length > 0 && `${missing.join(' and ')} not installed`
}

export function launchOptions(flags = []) {
  return {
    executablePath: ENGINES.chromium.find(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      ...flags
    ]
  }
}

export const launchChromium = flags => chromium.launch(launchOptions(flags))
