// Works out which file a screen takes. The page cannot be asked, as Chromium keeps a larger file once it has it.
import { type Offer, chooseCandidate, matchesOn, offeredCandidates, sizeOn } from '../../core/srcset.js'
import type { ImageLook, ImagesLook, Source } from '../page/images.js'
import type { ImageScreen } from './screens.js'

/** An image on one screen. */
export class Use {
  readonly source: Source
  /** With whole URLs. */
  readonly offers: Offer[]
  /** The value of its `sizes`, unless that cannot be worked out. */
  readonly size: number | undefined
  readonly #look: ImagesLook

  constructor(
    readonly image: ImageLook,
    readonly screen: ImageScreen,
    look: ImagesLook
  ) {
    this.#look = look
    const applies = ({ media, srcset, src }: Source) =>
      matchesOn(this.#window, media) && offeredCandidates(srcset, src).length > 0
    this.source = image.sources.find(applies) ?? { media: '', srcset: '', sizes: null, src: '' }
    this.offers = offeredCandidates(this.source.srcset, this.source.src).map(offer => ({
      ...offer,
      url: this.#whole(offer.url)
    }))
    const mayUseAuto = image.isLazy && /^auto(?:,|$)/i.test(image.sources.at(-1)?.sizes ?? '')
    this.size = this.sizeWith(this.source.sizes ?? (mayUseAuto ? 'auto' : ''), mayUseAuto)
  }

  get #window() {
    return { ...this.screen, height: this.#look.height }
  }

  #whole(url: string): string {
    return URL.parse(url, this.#look.base)?.href ?? ''
  }

  get hasWidths(): boolean {
    return this.offers.some(({ width }) => width !== null)
  }

  /** The file that it takes. */
  get url(): string {
    return this.urlFor(this.size ?? this.screen.width)
  }

  get smallestUrl(): string {
    return this.urlFor(1, 0)
  }

  get largestUrl(): string {
    return this.urlFor(1, Infinity)
  }

  sizeWith(sizes: string, mayUseAuto: boolean): number | undefined {
    return sizeOn(this.#window, sizes, mayUseAuto ? this.image.box[0] : undefined)
  }

  /** The file that it would take if its `sizes` came to this. */
  urlFor(size: number, ratio = this.screen.ratio): string {
    const url = chooseCandidate(this.source.srcset, this.source.src, size, ratio)
    return url === undefined ? '' : this.#whole(url)
  }

  /** The width that the `srcset` gives for a file. */
  statedWidth(url: string): number {
    return this.offers.find(offer => offer.url === url)?.width ?? 0
  }
}
