// Holds `--write --close-gaps` against the page's own state in Chromium, without the audit.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { run } from '../command/run.js'
import { launchChromium } from '../support/engines.js'
import { project, read } from '../support/fixtures.js'
import { page, serve, skip } from './support.js'

const flag = (query, name) => `@media ${query} { html { --${name}: 1 } }\n`
const FLAGS = ['a600', 'a768', 'a997', 'b600', 'b768', 'b997', 'lazy600', 'lazy768']

// Only stylesheets switch at 600. A matchMedia also does at 768, and an innerWidth at 997.
const SITE = {
  'index.html': page(
    '<link rel="stylesheet" href="a.css"><link rel="stylesheet" href="b.css"><script type="module" src="main.js"></script>'
  ),
  'a.css': [599, 767, 996].map(px => flag(`(max-width: ${px}px)`, `a${px + 1}`)).join(''),
  'b.css': flag('(min-width: 600px)', 'b600') + flag('(min-width: 48em)', 'b768') + flag('(min-width: 997px)', 'b997'),
  'lazy.css': flag('(max-width: 37.4375em)', 'lazy600') + flag('(width > 767px)', 'lazy768'),
  'main.js': `const isWide = limit => window.innerWidth > limit
    window.ready = import('./lazy.js').then(({ isNarrow }) => () => ({ isNarrow: isNarrow(), isWide: isWide(996) }))`,
  'lazy.js': `const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'lazy.css' })
    await new Promise(resolve => { link.onload = resolve; document.head.append(link) })
    export const isNarrow = () => matchMedia('(max-width: 767px)').matches`
}

const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript' }

/** The state of the page at each of the widths, in a frame, which can have any width in device pixels. */
async function statesOf(browser, folder, widths) {
  const { origin } = await serve(({ url }, response) => {
    const name = url.slice(1)
    response.setHeader('content-type', TYPES[name.split('.')[1] ?? 'html'] ?? 'text/plain')
    response.end(name in SITE ? read(folder, name) : '<iframe src="index.html" style="border: 0"></iframe>')
  })
  const tab = await browser.newPage({ viewport: null })
  await tab.goto(origin)
  return tab
    .evaluate(
      async ({ widths, flags }) => {
        const frame = document.querySelector('iframe')
        const scriptState = await frame.contentWindow.ready
        return widths.map(width => {
          frame.style.width = `${width}px`
          frame.getBoundingClientRect()
          if (!frame.contentWindow.matchMedia(`(width: ${width}px)`).matches) throw new Error(`no frame of ${width}px`)
          const style = getComputedStyle(frame.contentDocument.documentElement)
          return [width, JSON.stringify([flags.filter(name => style.getPropertyValue(`--${name}`)), scriptState()])]
        })
      },
      { widths, flags: FLAGS }
    )
    .then(states => new Map(states))
}

// At 200% a script's width is rounded down. At 125%, 996.8px is rounded up, and so parts from any query.
const WIDTHS = {
  2: [599, 599.5, 600, 767, 767.5, 768, 996, 996.5, 997],
  1.25: [598.4, 599.2, 600, 766.4, 767.2, 768, 996, 996.8, 997.6]
}

for (const [scale, widths] of Object.entries(WIDTHS)) {
  test(`at a scale of ${scale}, closing gaps makes no new layout, with or without --scripts`, { skip }, async t => {
    const browser = await launchChromium([`--force-device-scale-factor=${scale}`])
    t.after(() => browser.close())
    const before = await statesOf(browser, project(SITE), widths)

    for (const [flags, closed] of [
      [[], [600]],
      [['--scripts'], [600, 768]]
    ]) {
      const folder = project(SITE)
      assert.equal(run(folder, ['.', '--write', '--close-gaps', ...flags]).status, 0)
      const after = await statesOf(browser, folder, widths)
      const expected = widths.map((width, index) => {
        const isInClosedGap = closed.some(edge => width > edge - 1 && width < edge)
        if (isInClosedGap) assert.notEqual(before.get(width), before.get(widths[index - 1]))
        return [width, before.get(isInClosedGap ? widths[index - 1] : width)]
      })
      assert.deepEqual(after, new Map(expected), flags.join())
    }
  })
}
