// The real files of a page's images. Each is asked about once, and only when a check needs it.
import type { Survey } from '../check.js'
import { fetchImage } from '../fetch-image.js'
import { measureFile } from '../page/images.js'

/** In milliseconds. An image server may have to make the file first. */
const PATIENCE = 20_000

export interface Download {
  status: number
  bytes: number
  isImage: boolean
  isVector: boolean
}

/** A `data:` or a `blob:` URL has no file to look at. */
export const hasFile = (url: string) => /^https?:/.test(url)

/** Without the origin of the page, which for a folder is the audit's own. */
export const shortUrl = (url: string, { window }: Survey) => url.replace(`${new URL(window.page.url()).origin}/`, '/')

export class ImageFiles {
  readonly #survey: Survey
  readonly #sizes = new Map<string, [number, number] | null>()
  readonly #silentOrigins = new Set<string>()
  readonly #downloads = new Map<string, Download | undefined>()

  constructor(survey: Survey) {
    this.#survey = survey
  }

  /** Its width and height in pixels, if the browser can show it. A file that gets no answer is named as not seen. */
  async sizeOf(url: string): Promise<[width: number, height: number] | undefined> {
    if (!hasFile(url)) return undefined
    if (!this.#sizes.has(url)) {
      this.#sizes.set(url, await this.#survey.window.run(measureFile, url, PATIENCE))
      if (!this.#sizes.get(url) && (await this.download(url))?.isImage)
        this.notSeen(url, 'which the browser did not show')
    }
    return this.#sizes.get(url) ?? undefined
  }

  async download(url: string): Promise<Download | undefined> {
    if (!this.#downloads.has(url)) this.#downloads.set(url, await this.#fetch(url))
    return this.#downloads.get(url)
  }

  /** Only of a file that loads, and is no vector. */
  async bitmapBytes(url: string): Promise<number | undefined> {
    const download = hasFile(url) ? await this.download(url) : undefined
    return download?.isImage && !download.isVector ? download.bytes : undefined
  }

  notSeen(url: string, why: string): void {
    this.#survey.notSeen(`the image ${shortUrl(url, this.#survey)}, ${why}`)
  }

  async #fetch(url: string): Promise<Download | undefined> {
    try {
      const response = await fetchImage(this.#survey.window.page, new URL(url))
      const type = response.headers()['content-type'] ?? ''
      const bytes = (await response.body()).length
      await response.dispose()
      // The server of an app answers with its page for any file that it lacks.
      const isImage = response.ok() && bytes > 0 && !type.startsWith('text/html')
      return { status: response.status(), bytes, isImage, isVector: type.includes('svg') }
    } catch {
      this.#nameUnfetched(new URL(url))
      return undefined
    }
  }

  /** Another origin is mostly blocked as a whole, so it is named once. */
  #nameUnfetched({ href, origin }: URL): void {
    if (shortUrl(href, this.#survey) !== href) this.notSeen(href, 'which could not be fetched')
    else if (!this.#silentOrigins.has(origin)) this.#survey.notSeen(`images from ${origin} that could not be fetched`)
    this.#silentOrigins.add(origin)
  }
}
