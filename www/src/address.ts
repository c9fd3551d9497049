// Keeps the visitor's work in the address and the tab's history, so that Reload and Back bring it back.
import { showNotice } from './dom.js'
import { FIRST_EXAMPLE } from './examples.js'
import { fromHash, toHash } from './link.js'
import type { Work } from './state.js'

/** Firefox opens no address over 1 MiB. */
const MAX_HASH_LENGTH = 1_000_000

/** Safari refuses more than a hundred changes of address in thirty seconds. */
const PAUSE_MS = 300

/** What a history entry holds beside its address. */
interface Kept {
  fileName?: string | undefined
  /** Only if it is too long for the address. */
  hash?: string | undefined
}

let timer: number | undefined

function write(method: 'pushState' | 'replaceState', { state, fileName }: Work): boolean {
  clearTimeout(timer)
  const hash = toHash(state)
  const fits = hash !== undefined && hash.length <= MAX_HASH_LENGTH
  const kept: Kept = { fileName, hash: fits ? undefined : hash }
  let isKept = hash !== undefined
  try {
    history[method](kept, '', fits ? hash : location.pathname + location.search)
  } catch {
    isKept = false
  }
  if (!isKept) showNotice('The browser cannot keep this stylesheet over a reload. Download the output to keep it.')
  return fits && isKept
}

/** Says whether the address is now a link to the work. */
export function saveNow(work: Work): boolean {
  return write('replaceState', work)
}

export function saveSoon(work: Work): void {
  clearTimeout(timer)
  timer = window.setTimeout(() => saveNow(work), PAUSE_MS)
}

/** Leaves the present work one step back in the history. */
export function moveOn(present: Work, next: Work): void {
  saveNow(present)
  write('pushState', next)
}

/** Calls `load` with the work in the address: now, on Back and Forward, and when another link is opened in this tab. */
export function followAddress(load: (work: Work) => void): void {
  function open(): void {
    clearTimeout(timer)
    const { fileName, hash = location.hash } = (history.state ?? {}) as Kept
    let work: Work | undefined
    try {
      work = { state: hash ? fromHash(hash) : FIRST_EXAMPLE.state, fileName }
    } catch {
      work = undefined
    }
    load(work ?? { state: FIRST_EXAMPLE.state })
    if (!work) {
      showNotice(
        'This link is damaged, or was made by a newer version of the page. The first example is shown in its place.'
      )
    }
  }
  addEventListener('popstate', open)
  open()
}
