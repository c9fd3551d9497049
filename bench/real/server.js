// Serves a folder from a thread of its own, as the main one waits for the tool that it runs.
import { once } from 'node:events'
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads'
import { serveFolder } from '../../pkg/dist/audit/server.js'

if (!isMainThread) parentPort?.postMessage((await serveFolder(workerData)).origin)

/**
 * Lends `work` the folder's origin.
 * @template Result
 * @param {string} folder
 * @param {(origin: string) => Result} work
 */
export async function whileServing(folder, work) {
  const worker = new Worker(new URL(import.meta.url), { workerData: folder })
  try {
    const [origin] = await once(worker, 'message')
    return work(origin)
  } finally {
    await worker.terminate()
  }
}
