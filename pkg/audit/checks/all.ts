import type { Check } from '../check.js'
import { blurryImage } from './blurry-image.js'
import { brokenImage } from './broken-image.js'
import { missingNavigation } from './missing-navigation/check.js'
import { oddLayout } from './odd-layout/check.js'
import { oversizedImage } from './oversized-image.js'
import { tooWide } from './too-wide/check.js'
import { wrongSizes } from './wrong-sizes.js'

/** They run in this order. Those that may load the page afresh, or press a button, come after those that do not. */
export const CHECKS: Check[] = [
  wrongSizes,
  oversizedImage,
  blurryImage,
  brokenImage,
  oddLayout,
  tooWide,
  missingNavigation
]
