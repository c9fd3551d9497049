// A login, as Playwright saves it. Nothing of it may reach the output, though a page can repeat it anywhere.
import fs from 'node:fs'
import type { StorageState } from './windows/visit.js'

export function readStorageState(file: string): StorageState {
  const text = new TextDecoder().decode(fs.readFileSync(file))
  const hasValues = (list: { value: unknown }[] = []) => list.every(({ value }) => typeof value === 'string')
  try {
    const state = JSON.parse(text) as Partial<StorageState>
    if (
      (state.cookies ?? state.origins) &&
      hasValues(state.cookies) &&
      (state.origins ?? []).every(({ localStorage }) => hasValues(localStorage))
    )
      return { cookies: [], origins: [], ...state }
  } catch {
    // The parser's own message would quote the file.
  }
  throw new Error(`${file} is not a storage state; save one with Playwright's context.storageState({ path })`)
}

/** Shorter values, and plain words such as `settings`, are no secrets, and hiding them would garble the output. */
const isSecret = (word: string) => word.length >= 16 || (word.length >= 6 && !/^[a-z]+$/.test(word))

/** Gives a function that overwrites the stored values in a text, and keeps its length. */
export function concealer({ cookies, origins }: StorageState): (text: string) => string {
  const stored = [...cookies, ...origins.flatMap(({ localStorage = [] }) => localStorage)].map(({ value }) => value)
  const words = stored.flatMap(value => [value, ...(value.match(/[\w.@~+/=%-]+/g) ?? [])]).filter(isSecret)
  const secrets = [...new Set(words.flatMap(word => [word, encodeURIComponent(word)]))].sort(
    (a, b) => b.length - a.length
  )
  // A long text is shortened before it is shown, so the start of a secret counts too.
  const escaped = (text: string) => text.replace(/\W/g, '\\$&')
  const patterns = secrets.map(secret =>
    secret.length > 16 ? `${escaped(secret)}|${escaped(secret.slice(0, 16))}\\S*…` : escaped(secret)
  )
  const pattern = new RegExp(patterns.join('|'), 'g')
  return text => text.replace(pattern, found => '*'.repeat(found.length))
}

/** In place, through plain objects and arrays. */
export function concealIn(data: unknown, conceal: (text: string) => string, seen = new Set<unknown>()): void {
  if (seen.has(data) || !(Array.isArray(data) || data?.constructor === Object)) return
  seen.add(data)
  const record = data as Record<string, unknown>
  for (const [name, value] of Object.entries(record)) {
    if (typeof value === 'string') record[name] = conceal(value)
    else concealIn(value, conceal, seen)
  }
}
