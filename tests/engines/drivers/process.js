import { spawn } from 'node:child_process'
import { once } from 'node:events'

/**
 * Starts a program that should run until `stop()`. If it ends sooner, `crashed` rejects with what it printed.
 * Its home is `folder`, so that it leaves nothing behind.
 */
export function start([program, ...args], folder, env = {}) {
  const homes = { HOME: folder, XDG_CACHE_HOME: folder, XDG_RUNTIME_DIR: folder, TMPDIR: folder }
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...homes, ...env } })
  let printed = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', chunk => (printed += chunk))
  const exited = once(child, 'exit')
  const crashed = exited.then(([code, signal]) => {
    throw new Error(`${program} ended with ${signal ?? code}:\n${printed}`)
  })
  crashed.catch(() => {})

  async function stop(signal = 'SIGKILL') {
    child.kill(signal)
    await exited
    // Its own children may hold the pipes a little longer.
    child.stdout.destroy()
    child.stderr.destroy()
  }
  return { stdout: child.stdout, crashed, stop }
}

/** Runs `work` with the name of an X display that nobody sees. */
export async function withDisplay(folder, work) {
  const xvfb = start(['Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '2600x2000x24'], folder)
  try {
    const [number] = await Promise.race([once(xvfb.stdout, 'data'), xvfb.crashed])
    return await work(`:${parseInt(number)}`)
  } finally {
    // SIGTERM lets it remove its socket.
    await xvfb.stop('SIGTERM')
  }
}
