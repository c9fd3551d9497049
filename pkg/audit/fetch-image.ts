// Fetches an image's file as its page would: through the page's proxy, and with its cookies.
import type { APIResponse, Page } from 'playwright-core'
import { isLoopback } from './loopback.js'

/** What Chromium asks for. An image server picks the format by it, and so the weight. */
const ACCEPT = 'image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8'

const MOST_REDIRECTS = 20

/** It throws if no server answers. Redirects are followed here, as only loopback may sign its own certificate. */
export async function fetchImage(page: Page, url: URL, redirects = 0): Promise<APIResponse> {
  const response = await page.request.get(url.href, {
    headers: { accept: ACCEPT, referer: new URL('/', page.url()).href },
    ignoreHTTPSErrors: isLoopback(url),
    maxRedirects: 0
  })
  const { location } = response.headers()
  if (location === undefined || response.ok() || redirects === MOST_REDIRECTS) return response
  return fetchImage(page, new URL(location, url), redirects + 1)
}
