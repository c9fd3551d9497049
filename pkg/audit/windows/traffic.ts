// What a page fetches: keeps its text, serves other text in its place, and knows when it has all arrived.
import { setTimeout } from 'node:timers/promises'
import type { CDPSession } from 'playwright-core'
import type { Resource } from '../window.js'

const KINDS = ['Stylesheet', 'Document', 'Script'] as const

/** In milliseconds. Data and images are awaited for no longer, as a poll may never be answered. */
const LONGEST_WAIT = 10_000

/** These stay open by design, or nothing that shows depends on them. */
const NOT_AWAITED = ['EventSource', 'WebSocket', 'Media', 'Ping', 'Prefetch', 'Manifest', 'CSPViolationReport', 'Other']

/** A stylesheet or a script that did not load. */
export interface Failure {
  url: string
  kind: 'Stylesheet' | 'Script'
  /** Undefined if no answer came. */
  status: number | undefined
}

/** What is known of a page's files, from all its loads. */
export class Files {
  readonly resources = new Map<string, Resource>()
  readonly failures = new Map<string, Failure>()
  /** The addresses of the requests that were not waited for to their end. */
  readonly unanswered = new Set<string>()

  /** In an order that does not depend on their arrival. */
  get inOrder(): Resource[] {
    const all = [...this.resources.values()].sort((a, b) => (a.url < b.url ? -1 : 1))
    return KINDS.flatMap(kind => all.filter(resource => resource.kind === kind))
  }
}

interface OpenRequest {
  url: string
  /** If the page cannot do without it. */
  kind: Failure['kind'] | undefined
  awaitedUntil: number
}

export class Traffic {
  /** Decides whether the page may go to another document. */
  mayNavigate: (url: string) => boolean = () => true
  readonly #session: CDPSession
  readonly #frame: string
  readonly #files: Files
  readonly #open = new Map<string, OpenRequest>()

  /** @param frame The id of the main frame. */
  constructor(session: CDPSession, frame: string, files: Files) {
    this.#session = session
    this.#frame = frame
    this.#files = files
  }

  #fail(requestId: string, status?: number): void {
    const { url, kind } = this.#open.get(requestId) ?? {}
    if (url && kind && !this.#files.failures.has(url)) this.#files.failures.set(url, { url, kind, status })
  }

  async watch(): Promise<void> {
    const session = this.#session
    session.on('Network.requestWillBeSent', ({ requestId, request: { url }, type = 'Other', frameId, loaderId }) => {
      // The script of a worker has no loader, and only the worker hears of its end.
      if (loaderId === '' || frameId !== this.#frame || NOT_AWAITED.includes(type)) return
      const kind = type === 'Stylesheet' || type === 'Script' ? type : undefined
      const patience = kind ? Infinity : this.#files.unanswered.has(withoutQuery(url)) ? 0 : LONGEST_WAIT
      this.#open.set(requestId, { url, kind, awaitedUntil: Date.now() + patience })
    })
    session.on('Network.responseReceived', ({ requestId, response: { status } }) => {
      if (status >= 400) this.#fail(requestId, status)
      // A page that does not read an answer gets no last event for it.
      if (status >= 400 || status === 204) this.#open.delete(requestId)
    })
    session.on('Network.loadingFailed', ({ requestId, canceled }) => {
      if (!canceled) this.#fail(requestId)
      this.#open.delete(requestId)
    })
    session.on('Network.loadingFinished', ({ requestId }) => this.#open.delete(requestId))
    // Nor do the requests of a document that is replaced.
    session.on('Page.frameNavigated', ({ frame }) => frame.id === this.#frame && this.#open.clear())
    await Promise.all([session.send('Network.enable', { maxTotalBufferSize: 0 }), session.send('Page.enable')])
  }

  /** The driver's own `body()` gives decoded text, whose hash is not that of the file. */
  async #keep(requestId: string, resource: Omit<Resource, 'body'>): Promise<void> {
    const { body, base64Encoded } = await this.#session.send('Fetch.getResponseBody', { requestId })
    this.#files.resources.set(resource.url, { ...resource, body: Buffer.from(body, base64Encoded ? 'base64' : 'utf8') })
  }

  async intercept(replacements: Resource[]): Promise<void> {
    const session = this.#session
    const byUrl = new Map(replacements.map(resource => [resource.url, resource]))
    const answer = async (requestId: string, resource: Omit<Resource, 'body'>, status: number | undefined) => {
      const replacement = status === 200 ? byUrl.get(resource.url) : undefined
      if (replacement) {
        const [responseHeaders, body] = [replacement.headers, replacement.body.toString('base64')]
        return session.send('Fetch.fulfillRequest', { requestId, responseCode: 200, responseHeaders, body })
      }
      if (status === 200 && !this.#files.resources.has(resource.url)) await this.#keep(requestId, resource)
      return session.send('Fetch.continueRequest', { requestId })
    }
    session.on('Fetch.requestPaused', event => {
      const { requestId, request, frameId, responseHeaders: headers = [], responseStatusCode: status } = event
      const isNavigation = status === undefined && event.responseErrorReason === undefined && frameId === this.#frame
      const reply =
        isNavigation && !this.mayNavigate(request.url)
          ? session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
          : answer(requestId, { url: request.url, kind: event.resourceType as Resource['kind'], headers }, status)
      // It fails if the page has given the request up.
      reply.catch(() => undefined)
    })
    const responses = KINDS.map(resourceType => ({ resourceType, requestStage: 'Response' as const }))
    await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }, ...responses] })
  }

  #isBusy(): boolean {
    for (const [requestId, { url, awaitedUntil }] of this.#open) {
      if (awaitedUntil > Date.now()) continue
      this.#files.unanswered.add(withoutQuery(url))
      this.#open.delete(requestId)
    }
    return this.#open.size > 0
  }

  /** Tells whether it had to wait. */
  async drain(): Promise<boolean> {
    const wasBusy = this.#isBusy()
    while (this.#isBusy()) await setTimeout(5)
    return wasBusy
  }

  close(): void {
    this.#open.clear()
  }
}

/** A poll asks again with another query. */
const withoutQuery = (url: string) => url.replace(/\?.*/s, '')
