// Finds the browser engines that the tests run in, and installs them where that needs no help.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { attempt, output, say } from './shell.js'

/**
 * @typedef {object} Engine
 * @property {() => string | undefined} find The program that runs it, if it is installed.
 * @property {string[]} debian The Debian packages that it needs.
 * @property {() => void} [download] Fetches the part that Debian does not have.
 */

const cache = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache')
const downloads = path.join(cache, 'resolution-prefixer', 'engines')

// Debian's Python modules belong to this Python, which need not be the first on PATH.
const SYSTEM_PYTHON = '/usr/bin/python3'

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter)
  return names.flatMap(name => folders.map(folder => path.join(folder, name))).filter(file => fs.existsSync(file))
}

/** @param {string} name */
function hasPackage(name) {
  return output(['dpkg-query', '--show', '--showformat=${db:Status-Status}', name]) === 'installed'
}

/**
 * @param {string} program
 * @param {string[]} debian
 * @returns {Engine}
 */
function fromDebian(program, debian) {
  return { debian, find: () => (debian.every(hasPackage) ? program : undefined) }
}

/**
 * An engine in a folder of its own. It counts as installed only once all its commands have succeeded.
 * @param {string} name
 * @param {{ program: string, debian: string[], source: string, commands: (folder: string) => string[][] }} recipe
 * @returns {Engine}
 */
function downloaded(name, { program, debian, source, commands }) {
  const folder = path.join(downloads, name)
  const stamp = path.join(folder, '.complete')
  return {
    debian,
    find: () => (fs.existsSync(stamp) && debian.every(hasPackage) ? path.join(folder, program) : undefined),
    download() {
      if (fs.existsSync(stamp)) return
      say(`Installing ${name} from ${source} into ${folder}`)
      fs.rmSync(folder, { recursive: true, force: true })
      if (commands(folder).every(command => attempt(command))) fs.writeFileSync(stamp, '')
    }
  }
}

/**
 * Each release of Qt WebEngine holds one version of Chromium.
 * @param {string} name
 * @param {string[]} wheels
 */
function fromQtWheels(name, wheels) {
  return downloaded(name, {
    program: 'bin/python',
    // Debian's Chromium brings most of the libraries that the wheels link to.
    debian: ['python3-venv', 'chromium', 'libegl1', 'libgl1', 'libxkbfile1', 'libxcursor1', 'libxtst6'],
    source: 'PyPI',
    commands: folder => [
      [SYSTEM_PYTHON, '-m', 'venv', folder],
      [path.join(folder, 'bin/pip'), 'install', '--quiet', '--only-binary=:all:', ...wheels]
    ]
  })
}

/** @satisfies {Record<string, Engine>} */
export const ENGINES = {
  chromium: {
    debian: ['chromium'],
    find: () => process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome')[0]
  },
  firefox: {
    debian: ['firefox-esr'],
    find: () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox')[0]
  },
  qtwebkit: {
    debian: ['python3-pyqt5.qtwebkit'],
    find: () =>
      process.env.QT_PYTHON ??
      onPath('python3').find(python => output([python, '-c', 'import PyQt5.QtWebKit']) !== undefined)
  },
  javafx: fromDebian('/usr/lib/jvm/default-java/bin/java', ['openjfx', 'default-jdk', 'xvfb']),
  wpe: fromDebian(SYSTEM_PYTHON, ['python3', 'libwpewebkit-1.1-0', 'libwpebackend-fdo-1.0-1']),
  webkitgtk: fromDebian(SYSTEM_PYTHON, ['gir1.2-webkit2-4.1', 'python3-gi', 'xvfb']),
  'chromium-83': fromQtWheels('chromium-83', ['PyQt5==5.15.2', 'PyQtWebEngine==5.15.2']),
  'chromium-108': fromQtWheels('chromium-108', [
    'PyQt6==6.5.3',
    'PyQt6-Qt6==6.5.3',
    'PyQt6-WebEngine==6.5.0',
    'PyQt6-WebEngine-Qt6==6.5.3'
  ]),
  'firefox-102': downloaded('firefox-102', {
    // Not bin/firefox, a shell script that the browser outlives.
    program: 'bin/FirefoxApp/firefox',
    debian: ['firefox-esr', 'libdbus-glib-1-2', 'libxt6', 'libxtst6'],
    source: 'conda-forge, with micromamba,',
    commands: folder => [['micromamba', 'create', '-qy', '-p', folder, '-c', 'conda-forge', 'firefox=102.0']]
  })
}

/** @param {string[]} packages */
function installPackages(packages) {
  const isRoot = process.getuid?.() === 0
  const list = packages.join(', ')
  if (onPath('apt-get').length === 0) {
    say(`The browser tests need Debian's ${list}, which cannot be installed here`)
    return
  }
  say(`Installing Debian's ${list} with ${isRoot ? 'apt-get' : 'sudo apt-get'}, for the browser tests`)
  const sudo = isRoot ? [] : ['sudo', '--non-interactive']
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
  if (!isRoot && !attempt([...sudo, 'true'])) {
    say(`sudo is missing or wants a password. To run those tests: sudo apt-get install ${packages.join(' ')}`)
    return
  }
  attempt([...apt, 'update'])
  // One at a time, because not every distribution has them all.
  for (const name of packages) {
    attempt([...apt, 'install', '--no-install-recommends', name], { stdio: ['ignore', 'ignore', 2] })
  }
}

/**
 * Installs those of the engines that are missing.
 * @param {string[]} names
 */
export function installEngines(names = ['chromium']) {
  /** @type {[string, Engine][]} */
  const all = Object.entries(ENGINES)
  const missing = all.filter(([name, engine]) => names.includes(name) && !engine.find()).map(([, engine]) => engine)
  const packages = [...new Set(missing.flatMap(engine => engine.debian))].filter(name => !hasPackage(name))
  if (packages.length > 0) installPackages(packages)
  for (const engine of missing) if (engine.debian.every(hasPackage)) engine.download?.()
}
