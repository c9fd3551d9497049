// What a page fetches: keeps its text, serves other text in its place, and knows when it has all arrived.
import { setTimeout } from 'node:timers/promises'
import type { CDPSession, Page, Request } from 'playwright-core'

const KINDS = ['Stylesheet', 'Document', 'Script'] as const

/** Data and images are awaited for no more milliseconds than this, as a poll may never be answered. */
const SHORT_WAIT = 2000

export interface Resource {
  url: string
  kind: (typeof KINDS)[number]
  headers: { name: string; value: string }[]
  body: Buffer
}

export class Traffic {
  readonly #resources = new Map<string, Resource>()
  /** The addresses of the stylesheets and scripts that did not load. */
  readonly failed = new Set<string>()
  /** Each open request, and the time until which it is awaited. */
  readonly #open = new Map<Request, number>()

  constructor(page: Page) {
    const isCode = (request: Request) => ['stylesheet', 'script'].includes(request.resourceType())
    const isNeeded = (request: Request) => isCode(request) && request.frame() === page.mainFrame()
    page.on('request', request => this.#open.set(request, isNeeded(request) ? Infinity : Date.now() + SHORT_WAIT))
    page.on('requestfinished', request => this.#open.delete(request))
    page.on('requestfailed', request => {
      this.#open.delete(request)
      if (isNeeded(request)) this.failed.add(request.url())
    })
    page.on('response', response => {
      if (response.status() >= 400 && isNeeded(response.request())) this.failed.add(response.url())
    })
    // The requests of a document that is replaced get no last event.
    page.on('framenavigated', () =>
      this.#open.forEach((_, request) => this.#open.set(request, Date.now() + SHORT_WAIT))
    )
    page.on('close', () => this.#open.clear())
  }

  /** In an order that does not depend on their arrival. */
  get resources(): Resource[] {
    const all = [...this.#resources.values()].sort((a, b) => (a.url < b.url ? -1 : 1))
    return KINDS.flatMap(kind => all.filter(resource => resource.kind === kind))
  }

  /** The driver's own `body()` gives decoded text, whose hash is not that of the file. */
  async intercept(session: CDPSession, replacements: Resource[]): Promise<void> {
    const answer = async (requestId: string, { url, kind, headers }: Omit<Resource, 'body'>, status?: number) => {
      if (status !== 200) return session.send('Fetch.continueRequest', { requestId })
      const replacement = replacements.find(resource => resource.url === url)
      if (replacement) {
        const response = { responseCode: status, responseHeaders: replacement.headers }
        return session.send('Fetch.fulfillRequest', {
          requestId,
          ...response,
          body: replacement.body.toString('base64')
        })
      }
      const { body, base64Encoded } = await session.send('Fetch.getResponseBody', { requestId })
      this.#resources.set(url, { url, kind, headers, body: Buffer.from(body, base64Encoded ? 'base64' : 'utf8') })
      return session.send('Fetch.continueRequest', { requestId })
    }
    session.on(
      'Fetch.requestPaused',
      ({ requestId, request, resourceType, responseHeaders = [], responseStatusCode }) => {
        const resource = { url: request.url, kind: resourceType as Resource['kind'], headers: responseHeaders }
        // It fails if the page has given the request up.
        answer(requestId, resource, responseStatusCode).catch(() => undefined)
      }
    )
    await session.send('Fetch.enable', {
      patterns: KINDS.map(resourceType => ({ resourceType, requestStage: 'Response' as const }))
    })
  }

  /** Tells whether it had to wait. */
  async drain(): Promise<boolean> {
    const isBusy = () => [...this.#open.values()].some(until => until > Date.now())
    const wasBusy = isBusy()
    while (isBusy()) await setTimeout(10)
    return wasBusy
  }
}
