// Finds the browser engines that the tests run in, and installs them where that needs no help.
import fs from 'node:fs'
import path from 'node:path'
import { attempt, output, say } from './shell.js'

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter)
  return names.flatMap(name => folders.map(folder => path.join(folder, name))).filter(file => fs.existsSync(file))
}

export const ENGINES = {
  chromium: {
    debian: 'chromium',
    find: () => process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome')[0]
  },
  firefox: {
    debian: 'firefox-esr',
    find: () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox')[0]
  },
  qtwebkit: {
    debian: 'python3-pyqt5.qtwebkit',
    // Debian's PyQt belongs to the system's Python, which need not be the first on PATH.
    find: () =>
      process.env.QT_PYTHON ??
      onPath('python3').find(python => output([python, '-c', 'import PyQt5.QtWebKit']) !== undefined)
  }
}

export function installEngines() {
  const missing = Object.values(ENGINES).flatMap(engine => (engine.find() ? [] : [engine.debian]))
  if (missing.length === 0) return
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive']
  if (output([...asRoot, 'apt-get', '--version']) === undefined) {
    say(`Some browser tests need Debian's ${missing.join(', ')}, which cannot be installed from here`)
    return
  }
  say(`Installing ${missing.join(', ')} for the browser tests (about a minute)`)
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
  attempt([...apt, 'update'])
  // One at a time, because not every distribution has all three.
  for (const name of missing)
    attempt([...apt, 'install', '--no-install-recommends', name], { stdio: ['ignore', 'ignore', 2] })
}
