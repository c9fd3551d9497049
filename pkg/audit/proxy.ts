// A proxy that lets a page reach only the origins that are allowed. As the browser sends every request through it,
// workers, sockets, redirects, popups and prefetches need no handling of their own.
import http from 'node:http'
import net from 'node:net'
import { type Duplex, pipeline } from 'node:stream'
import { whyNotLoaded } from './load-failure.js'
import { AS_A_BROWSER, type Listener, listen } from './loopback.js'

const TLS_HANDSHAKE = 0x16

/** In bytes, as in Chromium. Node stops at 16 kB, which cookies or a security policy can pass. */
const maxHeaderSize = 256 * 1024

interface Gate {
  /** The address as a URL, if it may be reached. */
  admit: (address: string) => URL | undefined
  onFailure: (url: URL, error: Error) => void
}

export interface Proxy extends Listener {
  /** Turns the error of a `page.goto` into one with the real cause, as the browser only sees the proxy hang up. */
  explain: (url: string, cause: unknown) => Error
}

function forward({ admit, onFailure }: Gate, request: http.IncomingMessage, response: http.ServerResponse): void {
  const url = admit(request.url ?? '')
  if (url?.protocol !== 'http:') {
    response.destroy()
    return
  }
  const { method, headers } = request
  const onward = http.request(url, { ...AS_A_BROWSER, method, headers, maxHeaderSize, agent: false }, answer => {
    response.writeHead(answer.statusCode ?? 502, answer.rawHeaders)
    pipeline(answer, response, () => undefined)
  })
  onward.on('error', error => {
    if (!response.destroyed) onFailure(url, error)
    response.destroy()
  })
  response.on('close', () => onward.destroy())
  request.pipe(onward)
}

/** HTTPS and WebSockets ask for a tunnel to a host and port. Its first byte tells the scheme. */
function tunnel({ admit, onFailure }: Gate, { url: authority = '' }: http.IncomingMessage, socket: Duplex): void {
  socket.on('error', () => socket.destroy())
  socket.write('HTTP/1.1 200 OK\r\n\r\n')
  socket.once('data', (first: Buffer) => {
    const isSecure = first[0] === TLS_HANDSHAKE
    const url = admit(`${isSecure ? 'https' : 'http'}://${authority}`)
    if (!url) {
      socket.destroy()
      return
    }
    const [host, port] = [url.hostname.replace(/^\[|\]$/g, ''), Number(url.port || (isSecure ? 443 : 80))]
    const onError = (error: Error) => onFailure(url, error)
    const onward = net.connect({ ...AS_A_BROWSER, host, port }, () => onward.off('error', onError)).on('error', onError)
    onward.write(first)
    pipeline(socket, onward, socket, () => undefined)
  })
}

/** The origins that it turns away are added to `blocked`. */
export async function startProxy(allowed: string[], blocked: Set<string>): Promise<Proxy> {
  const failures = new Map<string, Error>()
  const gate: Gate = {
    admit(address) {
      const url = URL.parse(address)
      if (!url) return undefined
      if (allowed.includes(url.origin)) return url
      blocked.add(url.origin)
      return undefined
    },
    onFailure: (url, error) => failures.set(url.origin, error)
  }
  const server = http.createServer({ maxHeaderSize }, (request, response) => forward(gate, request, response))
  server.on('connect', (request, socket) => tunnel(gate, request, socket))
  return {
    ...(await listen(server)),
    explain(address, cause) {
      const url = new URL(address)
      return new Error(`it could not be loaded: ${whyNotLoaded(url, cause, failures.get(url.origin))}`, { cause })
    }
  }
}
