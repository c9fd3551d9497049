// Starts the browser, in a profile of its own that lasts no longer than this process.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Browser, BrowserType } from 'playwright-core'
import { findBrowser } from './find-browser.js'
import { ZOOM } from './widths.js'

const UNWANTED_FEATURES = [
  // Each window would load the address bar's popups, which costs more than most pages do.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // This list replaces the driver's own. These make requests that no page asked for, or hold back a page's first frames.
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'MediaRouter', 'OptimizationHints', 'PreconnectToSearch'],
  ...['AutofillServerCommunication', 'NetworkTimeServiceQuerying', 'AimEnabled', 'Translate', 'PaintHolding']
]

/** Pages reach the network through their proxy alone. These stop what would go round it, and the browser's own calls. */
const FLAGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  '--disable-gpu',
  // The driver never hears that the script of a shared worker has arrived, and the audit would wait for it.
  '--disable-shared-workers',
  `--disable-features=${UNWANTED_FEATURES.join()}`
]

/** Chromium counts zoom in steps of a factor of 1.2. */
const PREFERENCES = { partition: { default_zoom_level: { x: Math.log(ZOOM) / Math.log(1.2) } } }

async function loadDriver(): Promise<BrowserType> {
  try {
    return (await import('playwright-core')).chromium
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause
    throw new Error('--audit needs playwright-core; run: npm install --save-dev playwright-core', { cause })
  }
}

function newProfile(): string {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'resolution-prefixer-'))
  process.once('exit', () => fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 }))
  fs.mkdirSync(path.join(profile, 'Default'))
  fs.writeFileSync(path.join(profile, 'Default', 'Preferences'), JSON.stringify(PREFERENCES))
  return profile
}

/** On Ctrl-C the driver closes the browser, and ends the process. */
export async function launchBrowser(named: string | undefined): Promise<Browser> {
  const driver = await loadDriver()
  const executablePath = findBrowser(named)
  // The driver switches the sandbox off unless told otherwise. With it, Chromium does not start as root.
  const options = { executablePath, args: FLAGS, viewport: null, chromiumSandbox: process.getuid?.() !== 0 }
  const context = await driver.launchPersistentContext(newProfile(), options).catch((cause: unknown) => {
    const reason = /sandbox/i.test(String(cause).replaceAll('--no-sandbox', ''))
      ? 'has no usable sandbox here'
      : 'did not start'
    throw new Error(`${executablePath} ${reason}; name another Chrome, Edge or Chromium with --chromium`, { cause })
  })
  return context.browser() as Browser
}
