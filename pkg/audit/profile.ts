// The browser's profile: it sets the zoom, and lasts no longer than this process.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { ZOOM } from './widths.js'

/** Chromium counts zoom in steps of a factor of 1.2. */
const PREFERENCES = { partition: { default_zoom_level: { x: Math.log(ZOOM) / Math.log(1.2) } } }

/** In bytes. A larger program is no script that starts another. */
const LARGEST_SCRIPT = 100_000

/** A snap has a `/tmp` of its own, and cannot see ours. Ubuntu's `chromium-browser` is a script that starts one. */
function folderSeenBy(program: string): string {
  const script = fs.statSync(program).size <= LARGEST_SCRIPT ? fs.readFileSync(program, 'utf8') : ''
  const snap = /\/snap\/bin\/([\w-]+)/.exec(`${program}\n${script}`)?.[1]
  return snap === undefined ? os.tmpdir() : path.join(os.homedir(), 'snap', snap, 'common')
}

function remove(profile: string): void {
  // Chromium keeps a socket in another temporary folder, which stays if it is killed.
  const link = path.join(profile, 'SingletonSocket')
  const isLinked = fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()
  const folders = isLinked ? [path.dirname(path.resolve(profile, fs.readlinkSync(link))), profile] : [profile]
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

/** On Ctrl-C the process ends at once, before the work under way can fail and say so. */
function removeAtExit(profile: string): void {
  const cleanUp = () => remove(profile)
  process.on('exit', cleanUp)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      // The driver kills the browser at exit, and that must come first.
      process.off('exit', cleanUp).on('exit', cleanUp)
      process.exit(128 + os.constants.signals[signal])
    })
  }
}

export function newProfile(program: string): string {
  const folder = folderSeenBy(program)
  fs.mkdirSync(folder, { recursive: true })
  const profile = fs.mkdtempSync(path.join(folder, 'resolution-prefixer-'))
  removeAtExit(profile)
  fs.mkdirSync(path.join(profile, 'Default'))
  fs.writeFileSync(path.join(profile, 'Default', 'Preferences'), JSON.stringify(PREFERENCES))
  return profile
}
