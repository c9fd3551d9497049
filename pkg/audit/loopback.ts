// The addresses that never leave this machine.
import dns from 'node:dns'
import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo, LookupFunction, Socket } from 'node:net'

export interface Listener {
  origin: string
  close: () => void
}

const LOCALHOST = /(?:^|\.)localhost\.?$/

const ADDRESSES = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 }
]

export function isLoopback({ hostname }: URL): boolean {
  return LOCALHOST.test(hostname) || /^127(?:\.\d+){3}$/.test(hostname) || hostname === '[::1]'
}

const lookup: LookupFunction = (hostname, options, callback) => {
  if (LOCALHOST.test(hostname)) process.nextTick(callback, null, ADDRESSES)
  else dns.lookup(hostname, options, callback)
}

/** Options for a connection. To a browser `localhost` and `app.localhost` are both addresses, whatever the system says. */
export const AS_A_BROWSER = { lookup, autoSelectFamily: true }

/** Starts a server on a free port that only this machine can reach. */
export async function listen(server: Server): Promise<Listener> {
  const sockets = new Set<Socket>()
  server.on('connection', socket => sockets.add(socket.on('close', () => sockets.delete(socket))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    }
  }
}
