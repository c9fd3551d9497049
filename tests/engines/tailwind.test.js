// Tailwind 4 writes range syntax, and Vite's default `cssTarget` keeps it.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { test } from 'node:test'
import tailwind from '@tailwindcss/vite'
import resolutionPrefixer from 'resolution-prefixer/vite'
import { unlessInstalled } from '../support/engines.js'
import { project, root } from '../support/fixtures.js'
import { BROWSERS } from './browsers.js'
import { builtFiles } from './built.js'
import { MARK_STYLE, probeMarks } from './probe.js'

const WIDTHS = [639, 640, 641, 767, 768, 769, 1023, 1024, 1025]
const SCREENS = { ratios: [1], sizes: WIDTHS.map(width => [width, 400]) }

const VARIANTS = {
  sm: width => width >= 640,
  md: width => width >= 768,
  'max-md': width => width < 768,
  'not-lg': width => width < 1024,
  'md:max-lg': width => width >= 768 && width < 1024,
  'min-[641px]': width => width >= 641,
  '[@media(640px<width<=768px)]': width => width > 640 && width <= 768
}
const RIGHT = Object.values(VARIANTS).map(applies => WIDTHS.map(width => Number(applies(width))).join(''))

const ENTRIES = {
  wpe: '@import "tailwindcss";',
  // Safari 14 has no cascade layers, and these two imports are how Tailwind is used without them.
  javafx: '@import "tailwindcss/theme.css"; @import "tailwindcss/utilities.css";'
}

async function answers(engine, plugins) {
  const marks = Object.keys(VARIANTS).map(variant => `<i class="${variant}:z-1"></i>`)
  const folder = project({
    'index.html': `<!doctype html><link rel="stylesheet" href="/main.css">${MARK_STYLE}${marks.join('\n')}`,
    'main.css': ENTRIES[engine]
  })
  fs.symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'))
  const files = await builtFiles({ root: folder, configFile: false, plugins: [tailwind(), ...plugins] })
  return probeMarks(engine, { ...files, 'frame.html': files['index.html'] }, SCREENS)
}

for (const engine of Object.keys(ENTRIES)) {
  test(`a Tailwind build keeps its breakpoints in ${engine}`, { skip: unlessInstalled(engine) }, async () => {
    const without = await answers(engine, [])
    assert.doesNotMatch(without.join(''), /1/, 'with no fallbacks, every breakpoint should be lost')

    const plugin = resolutionPrefixer({ overrideBrowserslist: BROWSERS[engine].target })
    assert.deepEqual(await answers(engine, [plugin]), RIGHT)
  })
}
