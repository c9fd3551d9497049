// Finds the user's own Chrome, Edge or Chromium. None is ever downloaded.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const ON_PATH = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge']
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const ON_WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe'
]

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome'
}

function inEach(folders: (string | undefined)[], names: string[]): string[] {
  return names.flatMap(name => folders.flatMap(folder => (folder ? [path.join(folder, name)] : [])))
}

function usualPlaces(): string[] {
  const { env, platform } = process
  if (platform === 'win32') return inEach([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], ON_WINDOWS)
  const onPath = inEach(env.PATH?.split(path.delimiter) ?? [], ON_PATH)
  if (platform !== 'darwin') return onPath
  const programs = ON_MAC.map(name => `Applications/${name}.app/Contents/MacOS/${name}`)
  return [...inEach(['/', os.homedir()], programs), ...onPath]
}

export function findBrowser(named: string | undefined): string {
  const places = named === undefined ? usualPlaces() : [path.resolve(named)]
  const found = places.find(place => fs.existsSync(place) && fs.statSync(place).isFile())
  if (found !== undefined) return found
  if (named !== undefined)
    throw new Error(`--chromium takes the path of a browser's program, but ${named} is not a file`)
  const install = INSTALL[process.platform] ?? 'sudo apt install chromium'
  throw new Error(`--audit needs Chrome, Edge or Chromium; name yours with --chromium, or run: ${install}`)
}
