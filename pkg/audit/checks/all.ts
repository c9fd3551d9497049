import type { Check } from '../check.js'
import { missingNavigation } from './missing-navigation/check.js'
import { oddLayout } from './odd-layout/check.js'
import { tooWide } from './too-wide/check.js'

/** They run in this order. Those that may load the page afresh, or press a button, come after those that do not. */
export const CHECKS: Check[] = [oddLayout, tooWide, missingNavigation]
