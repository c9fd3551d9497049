// Keeps the visitor's work in the address and the tab's history, so that Reload and Back bring it back.
import { showNotice } from './dom.js'
import { FIRST_EXAMPLE } from './examples.js'
import { fromHash, toHash } from './link.js'
import type { State } from './state.js'
import { withStorage } from './storage.js'
import type { View } from './workspace.js'

/** Firefox opens no address over 1 MiB. */
const MAX_HASH_LENGTH = 1_000_000

/** Safari refuses more than a hundred changes of address in thirty seconds. */
const PAUSE_MS = 300

const RELOAD_KEY = 'resolution-prefixer-reload'
const VIEW_KEY = 'resolution-prefixer-view'

/** What a history entry keeps beside its address. */
interface Kept {
  /** Only if it is too long for the address. */
  hash?: string | undefined
}

let timer: number | undefined
/** The work, once it has changed since it was read from the address. */
let latest: State | undefined

function write(method: 'pushState' | 'replaceState', state: State): boolean {
  clearTimeout(timer)
  latest = state
  const hash = toHash(state)
  const fits = hash !== undefined && hash.length <= MAX_HASH_LENGTH
  const kept: Kept = { hash: fits ? undefined : hash }
  let isKept = hash !== undefined
  try {
    history[method](kept, '', fits ? hash : location.pathname + location.search)
  } catch {
    isKept = false
  }
  if (!isKept) showNotice('The browser cannot keep these files over a reload. Download the output to keep it.')
  return fits && isKept
}

/** Says whether the address is now a link to the work. */
export function saveNow(state: State): boolean {
  return write('replaceState', state)
}

export function saveSoon(state: State): void {
  clearTimeout(timer)
  latest = state
  timer = window.setTimeout(() => saveNow(state), PAUSE_MS)
}

/** Leaves the present work one step back in the history. */
export function moveOn(present: State, next: State): void {
  saveNow(present)
  write('pushState', next)
}

/** A reload takes the address as it was before the pause ended, so the last keys reach the new page through storage. */
function leaveForReload(view: View): void {
  sessionStorage.removeItem(RELOAD_KEY)
  sessionStorage.setItem(VIEW_KEY, JSON.stringify(view))
  const hash = latest && toHash(latest)
  if (hash) sessionStorage.setItem(RELOAD_KEY, hash)
}

function takeAfterReload(key: string): string | null {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const left = sessionStorage.getItem(key)
  sessionStorage.removeItem(key)
  return navigation?.type === 'reload' ? left : null
}

function read(hash: string): State | undefined {
  try {
    return hash ? fromHash(hash) : FIRST_EXAMPLE.state
  } catch {
    return undefined
  }
}

/** Calls `load` with the work in the address: now, on Back and Forward, and when another link is opened in this tab. */
export function followAddress(load: (state: State, view?: View) => void, viewNow: () => View): void {
  function open(left: string | null, view?: View): void {
    clearTimeout(timer)
    latest = undefined
    const state = read(left ?? (history.state as Kept | null)?.hash ?? location.hash)
    load(state ?? FIRST_EXAMPLE.state, view)
    if (state && left) saveNow(state)
    if (!state) {
      showNotice(
        'This link is damaged, or was made by a newer version of the page. The first example is shown in its place.'
      )
    }
  }
  addEventListener('popstate', () => open(null))
  addEventListener('pagehide', () => withStorage(() => leaveForReload(viewNow())))
  const [hash, view] = [RELOAD_KEY, VIEW_KEY].map(key => withStorage(() => takeAfterReload(key)))
  open(hash ?? null, view ? (JSON.parse(view) as View) : undefined)
}
