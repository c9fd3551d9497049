// Starts the browser, zoomed, and with no way to the network but a page's proxy.
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Browser, BrowserContext, BrowserType } from 'playwright-core'
import { findBrowser } from './find-browser.js'
import { newProfile } from './profile.js'
import { ZOOM } from './widths.js'

const UNWANTED_FEATURES = [
  // Each window would load the address bar's popups, which costs more than most pages do.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // These make requests that no page asked for, and not every version of the driver turns them off.
  ...['HttpsFirstBalancedModeAutoEnable', 'OptimizationHints', 'PreconnectToSearch', 'AutofillServerCommunication'],
  ...['NetworkTimeServiceQuerying', 'AimEnabled', 'Translate']
]

const FLAGS = [
  // These stop what would go round the proxy, and the browser's own calls.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
  // A dev server signs its own certificate. Any other host must still have one that is trusted.
  '--allow-insecure-localhost',
  '--disable-gpu',
  // The driver never hears that the script of a shared worker has arrived, and the audit would wait for it.
  '--disable-shared-workers'
]

const NAME_ANOTHER = 'name another Chrome, Edge or Chromium with --chromium'

async function loadDriver(): Promise<BrowserType> {
  try {
    return (await import('playwright-core')).chromium
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause
    throw new Error('--audit needs playwright-core; run: npm install --save-dev playwright-core', { cause })
  }
}

/**
 * Chromium reads only the last `--disable-features`, so ours must repeat the driver's, which Windows and Edge need.
 * The driver tells its flags only in the log of a launch that fails, as that of a folder does.
 */
async function disableFeatures(driver: BrowserType, folder: string): Promise<string[]> {
  const failure: unknown = await driver.launch({ executablePath: folder }).catch((error: unknown) => error)
  const drivers = /--disable-features=[\w,]+/.exec(String(failure))?.[0]
  return drivers === undefined ? [] : [[drivers, ...UNWANTED_FEATURES].join()]
}

async function start(driver: BrowserType, program: string, profile: string): Promise<BrowserContext> {
  const args = [...FLAGS, ...(await disableFeatures(driver, profile))]
  try {
    return await driver.launchPersistentContext(profile, {
      executablePath: program,
      args,
      viewport: null,
      // A scrollbar takes room from the page, which is what makes `100vw` too wide.
      ignoreDefaultArgs: ['--hide-scrollbars'],
      // The driver switches the sandbox off unless told otherwise. With it, Chromium does not start as root.
      chromiumSandbox: process.getuid?.() !== 0,
      // The profile sees to these.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false
    })
  } catch (cause) {
    const log = String(cause).replaceAll('--no-sandbox', '')
    const lastWords = [...log.matchAll(/\[err\] (.*\w.*)/g)].at(-1)?.[1]
    const said = lastWords === undefined ? '' : ` ("${stripVTControlCharacters(lastWords)}")`
    const reason = /sandbox/i.test(log) ? 'has no usable sandbox here' : `did not start${said}`
    throw new Error(`${program} ${reason}; ${NAME_ANOTHER}`, { cause })
  }
}

async function isZoomed(context: BrowserContext): Promise<boolean> {
  const page = context.pages()[0] ?? (await context.newPage())
  return Math.round(await page.evaluate<number>('devicePixelRatio')) >= ZOOM
}

export async function launchBrowser(named: string | undefined): Promise<Browser> {
  const driver = await loadDriver()
  const program = findBrowser(named)
  const profile = newProfile(program)
  const context = await start(driver, program, profile)
  try {
    const browser = context.browser()
    // Before 1.53, the driver does not lend the browser of a profile.
    if (!browser)
      throw new Error('--audit needs playwright-core 1.53 or later; run: npm install --save-dev playwright-core@latest')
    if (await isZoomed(context)) return browser
    throw new Error(
      `${program} did not read the zoom from its profile in ${path.dirname(profile)}: a Flatpak or a container ` +
        `cannot see that folder, and a headless shell has no zoom; ${NAME_ANOTHER}`
    )
  } catch (error) {
    await context.close()
    throw error
  }
}
