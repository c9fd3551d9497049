// Keeps the address bar and the page's state the same.
import { showNotice } from './dom.js'
import { FIRST_EXAMPLE } from './examples.js'
import { type State, fromHash, toHash } from './link.js'

/** Chromium's longest URL, less room for the page's own. */
const MAX_HASH_LENGTH = 2_000_000

/** Safari refuses more than a hundred changes of address in ten seconds. */
const PAUSE_MS = 120

let timer: number | undefined
let latest: State | undefined

export async function saveNow(state: State): Promise<void> {
  latest = state
  const hash = await toHash(state)
  if (latest !== state) return
  const fits = hash.length <= MAX_HASH_LENGTH
  history.replaceState(null, '', fits ? hash : '#')
  if (!fits) showNotice('This stylesheet is too large for a link. Download the output to keep it.')
}

export function saveSoon(state: State): void {
  clearTimeout(timer)
  timer = window.setTimeout(() => void saveNow(state), PAUSE_MS)
}

/** Calls `load` with the state in the address, now and whenever another link is opened in this tab. */
export async function followAddress(load: (state: State) => void): Promise<void> {
  async function open(): Promise<void> {
    clearTimeout(timer)
    latest = undefined
    const state = location.hash ? await fromHash(location.hash).catch(() => undefined) : FIRST_EXAMPLE.state
    load(state ?? FIRST_EXAMPLE.state)
    if (!state)
      showNotice(
        'This link is damaged, or was made by a newer version of the page. The first example is shown in its place.'
      )
  }
  addEventListener('hashchange', () => void open())
  await open()
}
