// A driver takes the engine's program, a list of visits and a scratch folder.
// It shows each visit's `url` at its `ratio` until `finished()` resolves.
import { fileURLToPath } from 'node:url'
import { launchChromium } from '../../support/engines.js'
import { firefox } from './firefox.js'
import { start, withDisplay } from './process.js'

const here = name => fileURLToPath(new URL(name, import.meta.url))

async function chromium(_program, visits) {
  for (const { url, ratio, finished } of visits) {
    // Unlike the DevTools emulation, this flag lets a frame be a fraction of a CSS pixel wide, as a window can be.
    const browser = await launchChromium([`--force-device-scale-factor=${ratio}`])
    try {
      const page = await browser.newPage({ viewport: null })
      await page.goto(url, { waitUntil: 'commit' })
      await finished()
    } finally {
      await browser.close()
    }
  }
}

/** For a program that takes one URL and one ratio after these arguments. */
function oneProcessEach(...args) {
  return async (program, visits, folder, env) => {
    for (const { url, ratio, finished } of visits) {
      const browser = start([program, ...args, url, String(ratio)], folder, env)
      try {
        await Promise.race([finished(), browser.crashed])
      } finally {
        await browser.stop()
      }
    }
  }
}

function onDisplay(driver) {
  return (program, visits, folder) => withDisplay(folder, DISPLAY => driver(program, visits, folder, { DISPLAY }))
}

const JAVA_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-p', '/usr/share/openjfx/lib']
const qtWebEngine = oneProcessEach(here('qtwebengine.py'))

export const DRIVERS = {
  chromium,
  firefox,
  qtwebkit: oneProcessEach(here('qtwebkit.py')),
  javafx: onDisplay(oneProcessEach(...JAVA_FLAGS, '--add-modules', 'javafx.web', here('JavaFx.java'))),
  wpe: oneProcessEach(here('wpe.py')),
  webkitgtk: onDisplay(oneProcessEach(here('webkitgtk.py'))),
  'chromium-83': qtWebEngine,
  'chromium-108': qtWebEngine,
  'firefox-102': firefox
}
