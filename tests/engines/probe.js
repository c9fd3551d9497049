// Asks real engines which media query lists match at which pixel ratios.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { ENGINES } from '../../scripts/engines.js'
import { launchChromium } from '../support/engines.js'
import { firefox } from './firefox.js'

export const RATIOS = [1, 1.1, 1.25, 4 / 3, 1.5, 1.75, 2, 2.625, 3]

// The lists stand in a stylesheet, as they would for a user. The script is ES5, for QtWebKit.
function pageFor(lists) {
  const rules = lists.map((list, index) => `@media ${list} { #q${index} { z-index: 1 } }`)
  const elements = lists.map((_, index) => `<i id=q${index}></i>`)
  return `<!doctype html><meta charset=utf-8><style>i { position: absolute }\n${rules.join('\n')}</style>${elements.join('')}<script>
function probe() {
  var matches = [].map.call(document.querySelectorAll('i'), function (i) { return getComputedStyle(i).zIndex === '1' })
  return JSON.stringify({ ratio: devicePixelRatio, matches: matches })
}</script>`
}

async function chromium(url, ratios) {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({ viewport: null })
    const session = await page.context().newCDPSession(page)
    const answers = []
    for (const ratio of ratios) {
      await session.send('Emulation.setDeviceMetricsOverride', {
        width: 0,
        height: 0,
        deviceScaleFactor: ratio,
        mobile: false
      })
      await page.goto(url)
      answers.push(await page.evaluate('probe()'))
    }
    return answers
  } finally {
    await browser.close()
  }
}

async function qtwebkit(url, ratios, folder) {
  const [python, helper] = [ENGINES.qtwebkit.find(), fileURLToPath(new URL('qtwebkit.py', import.meta.url))]
  const answers = []
  for (const ratio of ratios) {
    const env = {
      ...process.env,
      QT_QPA_PLATFORM: 'offscreen',
      QT_SCALE_FACTOR: String(ratio),
      XDG_RUNTIME_DIR: folder
    }
    answers.push(
      (await promisify(execFile)(python, [helper, url], { env, timeout: 300_000, maxBuffer: Infinity })).stdout
    )
  }
  return answers
}

/** Returns a map from each list to its answers at `RATIOS`, such as `000011111`. */
export async function probe(engine, lists) {
  const distinct = [...new Set(lists)]
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'probe-'))
  try {
    const page = path.join(folder, 'page.html')
    fs.writeFileSync(page, pageFor(distinct))
    const answers = await { chromium, firefox, qtwebkit }[engine](pathToFileURL(page).href, RATIOS, folder)
    const runs = answers.map(answer => JSON.parse(answer))
    runs.forEach((run, index) =>
      assert.ok(Math.abs(run.ratio - RATIOS[index]) < 1e-6, `${engine} ran at a ratio of ${run.ratio}`)
    )
    return new Map(distinct.map((list, index) => [list, runs.map(run => Number(run.matches[index])).join('')]))
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
