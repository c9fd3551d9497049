// The share link: a version, and the state as JSON, deflated, in base64url. Links that exist must open for ever.
import { Inflate, deflate } from 'pako'
import { DEFAULT_SWITCHES, MAX_FILES, type NamedText, SWITCHES, type State, type Switch } from './state.js'

const NEWEST = '#v3.'

/** The switches that each version has. The others were off. */
const VERSIONS = new Map<string, Switch[]>([
  ['#v1.', ['add', 'remove', 'modernize']],
  ['#v2.', ['add', 'remove', 'modernize', 'allQueries', 'imageSet', 'closeGaps']],
  [NEWEST, SWITCHES]
])

/** A short link can inflate to gigabytes. */
export const MAX_STATE_BYTES = 16 * 1024 * 1024

/** Undefined if the state is too large to be read back. */
export function toHash(state: State): string | undefined {
  const json = new TextEncoder().encode(JSON.stringify(state))
  if (json.length > MAX_STATE_BYTES) return undefined
  const base64 = btoa(Array.from(deflate(json), byte => String.fromCharCode(byte)).join(''))
  return NEWEST + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

function inflateText(bytes: Uint8Array): string {
  const inflater = new Inflate()
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  inflater.onData = chunk => {
    size += chunk.length
    if (size > MAX_STATE_BYTES) throw new Error('The state is too large.')
    text += decoder.decode(chunk, { stream: true })
  }
  inflater.push(bytes, true)
  if (inflater.err || !inflater.ended) throw new Error('The data is cut short, or fails its checksum.')
  return text
}

function isNamedText(file: unknown): file is NamedText {
  const { name, text, encoding = '' } = Object(file) as Record<string, unknown>
  return typeof name === 'string' && name !== '' && typeof text === 'string' && typeof encoding === 'string'
}

/** Throws if the link is damaged. */
export function fromHash(hash: string): State {
  const version = hash.slice(0, hash.indexOf('.') + 1)
  const switches = VERSIONS.get(version)
  if (!switches) throw new Error('The version is not known.')
  const binary = atob(hash.slice(version.length).replaceAll('-', '+').replaceAll('_', '/'))
  const json = inflateText(Uint8Array.from(binary, letter => letter.charCodeAt(0)))
  const fields = JSON.parse(json) as Record<string, unknown>

  const { browsers } = fields
  // The first two versions have one stylesheet, which was downloaded under this name.
  const files = version === NEWEST ? fields.files : [{ name: 'prefixed.css', text: fields.css }]
  if (typeof browsers !== 'string') throw new Error('The browsers are missing.')
  if (!Array.isArray(files) || !files.every(isNamedText)) throw new Error('A file is damaged.')
  if (files.length === 0 || files.length > MAX_FILES) throw new Error('There are no files, or too many.')

  const state = { files, browsers, ...DEFAULT_SWITCHES }
  for (const name of SWITCHES) {
    const value = switches.includes(name) && fields[name]
    if (typeof value !== 'boolean') throw new Error('A switch is missing.')
    state[name] = value
  }
  return state
}
