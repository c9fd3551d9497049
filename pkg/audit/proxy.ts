// A proxy that lets a page reach only the origins that are allowed. As the browser sends every request through it,
// workers, sockets, redirects, popups and prefetches need no handling of their own.
import http from 'node:http'
import net from 'node:net'
import { type Duplex, pipeline } from 'node:stream'
import { type Listener, listen } from './loopback.js'

const TLS_HANDSHAKE = 0x16

/** The address as a URL, if it may be reached. */
type Admit = (address: string) => URL | undefined

function forward(admit: Admit, request: http.IncomingMessage, response: http.ServerResponse): void {
  const url = admit(request.url ?? '')
  if (url?.protocol !== 'http:') {
    response.destroy()
    return
  }
  const onward = http.request(url, { method: request.method, headers: request.headers, agent: false }, answer => {
    response.writeHead(answer.statusCode ?? 502, answer.rawHeaders)
    pipeline(answer, response, () => undefined)
  })
  onward.on('error', () => response.destroy())
  response.on('close', () => onward.destroy())
  request.pipe(onward)
}

/** HTTPS and WebSockets ask for a tunnel to a host and port. Its first byte tells the scheme. */
function tunnel(admit: Admit, { url: host = '' }: http.IncomingMessage, socket: Duplex): void {
  socket.on('error', () => socket.destroy())
  socket.write('HTTP/1.1 200 OK\r\n\r\n')
  socket.once('data', (first: Buffer) => {
    const isSecure = first[0] === TLS_HANDSHAKE
    const url = admit(`${isSecure ? 'https' : 'http'}://${host}`)
    if (!url) {
      socket.destroy()
      return
    }
    const onward = net.connect(Number(url.port || (isSecure ? 443 : 80)), url.hostname.replace(/^\[|\]$/g, ''))
    onward.write(first)
    pipeline(socket, onward, socket, () => undefined)
  })
}

/** The origins that it turns away are added to `blocked`. */
export function startProxy(allowed: string[], blocked: Set<string>): Promise<Listener> {
  const admit: Admit = address => {
    const url = URL.parse(address)
    if (!url) return undefined
    if (allowed.includes(url.origin)) return url
    blocked.add(url.origin)
    return undefined
  }
  const server = http.createServer((request, response) => forward(admit, request, response))
  return listen(server.on('connect', (request, socket) => tunnel(admit, request, socket)))
}
