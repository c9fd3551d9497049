// The core's parser of `srcset`, its value of `sizes` and its choice, against Chromium's own `currentSrc`.
/* global document, Image, matchMedia */
import { test } from 'node:test'
import '../../pkg/dist/core/node.js'
import { chooseCandidate, matchesOn, sizeOn } from '../../pkg/dist/core/srcset.js'
import { launchChromium, unlessInstalled } from '../support/engines.js'
import { randomLayoutCondition, randomLayoutList, seeded } from '../support/random.js'
import { assertNoMismatch } from './mismatches.js'

const SCREENS = [
  { width: 360, height: 640, ratio: 3 },
  { width: 600, height: 400, ratio: 1 },
  { width: 768, height: 432, ratio: 2 },
  { width: 1536, height: 800, ratio: 1.25 }
]
const BOX_WIDTH = 210

const random = seeded(27)
const { below, pick } = random
const several = (most, make) => Array.from({ length: 1 + below(most) }, (_, index) => make(index))

const WIDTHS = ['100w', '300w', '0400w', '640w', '900w 600h', '50h 1200w', '2000w', '3000w']
const DENSITIES = ['', '1x', '1.0x', '.5x', '1.25x', '15e-1x', '2x', '2E0x', '3x', '0x', '-0x']
const ODD =
  '0w|-1w|+9w|1.5w|1e3w|400W|400px|400|2X|+2x|2.x|-1x|x|w|1e999x|NaNx|Infinityx|2dppx|9h|0h 9w|1x 2x|9w 2x|' +
  '9w 9w|2x 9h|(a, b) 2x|2x (|)|99999999999w|2 x|2x\u00a0'

function randomSrcset() {
  const usual = pick([WIDTHS, WIDTHS, DENSITIES, [...WIDTHS, ...DENSITIES]])
  const candidate = index =>
    pick([`f${index}`, `f${index}`, `f${index},a`, `f(${index})`]) +
    pick([' ', ' ', '\t', '\n ']) +
    pick(below(5) === 0 ? ODD.split('|') : usual) +
    pick([', ', ', ', ', ', ',', ' , ', ',, ', '\f,', ' '])
  return pick(['', '', ' ,']) + several(6, candidate).join('')
}

const LENGTHS =
  '100vw|50VW|33.3vw|300px|20em|12rem|40vh|30vmin|25dvw|5cm|0|1e2px|calc(50vw - 2em)|calc((100vw - 3 * 16px) / 4)|' +
  'min(100vw, 40em)|clamp(10em, 30vw, 4in)|max(200px, 20vmax)|calc(10px - 50vw)|-5px|50%|300|2x|calc(1px+1px)|var(--a)|'
const CONDITIONS =
  '(min-width: 50vh)|(orientation: portrait)|(prefers-color-scheme: dark)|(prefers-reduced-motion: no-preference)|' +
  '(-webkit-min-device-pixel-ratio: 2)|(foo)|not (foo)|(foo) or (color)|screen|all and (color)|(min-width: 600)|(width)'

function randomSizes() {
  const condition = () => (below(4) === 0 ? pick(CONDITIONS.split('|')) : randomLayoutCondition(random))
  const entries = several(3, () => `${condition()} ${pick(LENGTHS.split('|'))}`)
  return [
    ...(below(6) === 0 ? [pick(['auto', 'AUTO'])] : []),
    ...entries.slice(below(2)),
    pick(LENGTHS.split('|'))
  ].join()
}

/** So close together that the choice tells the value of `sizes` to a tenth. */
const LADDER = Array.from({ length: 50 }, (_, step) => Math.round(41 * 1.1 ** step))
  .map(width => `f${width} ${width}w`)
  .join()

const IMAGES = [
  ...Array.from({ length: 400 }, () => ({ srcset: randomSrcset(), sizes: '50vw', src: pick(['', 'src']) })),
  ...Array.from({ length: 400 }, () => ({ srcset: LADDER, sizes: randomSizes(), src: '', isLazy: below(2) === 0 }))
]
const LISTS = Array.from({ length: 300 }, () => randomLayoutList(random))

/** Runs in the page. No file loads, so none is kept for its higher density. */
async function answersInPage({ images, lists, boxWidth }) {
  const choose = async ({ srcset, sizes, src, isLazy }) => {
    const image = document.body.appendChild(new Image(boxWidth, 1))
    image.style.cssText = 'position: fixed; top: 0; display: block'
    const done = new Promise(resolve => (image.onerror = resolve))
    Object.assign(image, { loading: isLazy ? 'lazy' : 'eager', sizes, srcset }, src && { src })
    // An image with no candidate left may have no event.
    await (isLazy ? done : Promise.race([done, new Promise(resolve => setTimeout(resolve, 500))]))
    return image.currentSrc
  }
  return [...(await Promise.all(images.map(choose))), ...lists.map(list => matchMedia(list).matches)]
}

// No browser fetches this scheme, so each file fails at once.
const BASE = 'none://images/'

function answersOfCore(screen) {
  const choose = ({ srcset, sizes, src, isLazy }) => {
    const url = chooseCandidate(srcset, src, sizeOn(screen, sizes, isLazy ? BOX_WIDTH : undefined), screen.ratio)
    return url === undefined ? '' : new URL(url, BASE).href
  }
  return [...IMAGES.map(choose), ...LISTS.map(list => matchesOn(screen, list))]
}

test('the core chooses the file that Chromium does', { skip: unlessInstalled('chromium') }, async t => {
  const browser = await launchChromium()
  t.after(() => browser.close())
  const expected = []
  for (const { ratio, ...viewport } of SCREENS) {
    const page = await browser.newPage({ viewport, deviceScaleFactor: ratio })
    await page.setContent(`<!doctype html><base href="${BASE}"><body>`)
    expected.push(await page.evaluate(answersInPage, { images: IMAGES, lists: LISTS, boxWidth: BOX_WIDTH }))
    await page.close()
  }
  const actual = SCREENS.map(answersOfCore)
  const cases = [...IMAGES, ...LISTS].map((input, index) => ({
    input: JSON.stringify(input).replace(LADDER, '…'),
    actual: actual.map(answers => answers[index]),
    expected: expected.map(answers => answers[index])
  }))
  assertNoMismatch(t, cases, { atLeast: 500 })
})
