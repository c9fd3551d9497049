// The share link: `#v1.` and the state as JSON, deflated, in base64url. Links that exist must open for ever.

export interface State {
  css: string
  browsers: string
  add: boolean
  remove: boolean
  modernize: boolean
}

const PREFIX = '#v1.'

/** A short link can inflate to gigabytes. */
export const MAX_STATE_BYTES = 16 * 1024 * 1024

export async function toHash(state: State): Promise<string> {
  const deflated = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream('deflate'))
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer())
  const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0
  return new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MAX_STATE_BYTES) throw new Error('The state is too large.')
      output.enqueue(chunk)
    }
  })
}

/** Rejects if the link is damaged, which deflate's checksum shows. */
export async function fromHash(hash: string): Promise<State> {
  if (!hash.startsWith(PREFIX)) throw new Error('The version is not known.')
  const bytes = Uint8Array.from(atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/')), letter =>
    letter.charCodeAt(0)
  )
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limited())
  const { css, browsers, add, remove, modernize } = (await new Response(json).json()) as Record<string, unknown>
  const hasTexts = typeof css === 'string' && typeof browsers === 'string'
  if (hasTexts && typeof add === 'boolean' && typeof remove === 'boolean' && typeof modernize === 'boolean') {
    return { css, browsers, add, remove, modernize }
  }
  throw new Error('A field is missing.')
}
