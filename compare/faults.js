// Pages that have one fault each, for the audit and Lighthouse to find.
import fs from 'node:fs'
import path from 'node:path'
import { launchChromium } from '../tests/support/engines.js'

const WIDTHS = [100, 300, 600, 900, 1200, 2400]

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">'

const page = (css, body, viewport = VIEWPORT) => `<!doctype html><html lang="en"><meta charset="utf-8">${viewport}
<title>Shop</title><link rel="icon" href="data:,">
<style>body { margin: 0 } a, button { display: inline-block; padding: 12px } img { height: auto } ${css}</style>
<main><h1>Shop</h1>${body}</main>`

const image = attributes => `<img ${attributes} width="300" height="200" alt="A field">`

const responsive = sizes =>
  image(`src="600.webp" srcset="${WIDTHS.map(width => `${width}.webp ${width}w`).join(', ')}" sizes="${sizes}"`)

/** The button shows up to `upper`, and the links from `lower`. */
const menu = (upper, lower, rest = '') =>
  page(
    `button, nav { display: none }
    @media (max-width: ${upper}px) { button, [aria-expanded=true] + nav { display: block } }
    @media (min-width: ${lower}px) { nav { display: block } }`,
    `<button aria-expanded="false" onclick="this.ariaExpanded = this.ariaExpanded !== 'true'">Menu</button>
    <nav><a href="/tea">Tea</a> <a href="/cups">Cups</a> <a href="/cart">Cart</a></nav>${rest}`
  )

export const RIGHT_PAGE = menu(767.98, 768, responsive('300px'))

export const FAULTS = {
  'Scrolls sideways on a phone': page('p { width: 500px }', '<p>Tea from the hills</p>'),
  'Scrolls sideways from 768 to 899px': page('@media (min-width: 768px) { p { width: 900px } }', '<p>Tea</p>'),
  'No menu from 768 to 991px': menu(767.98, 992),
  'No menu between 767 and 768px': menu(767, 768),
  '`sizes` is too large on every screen': page('', responsive('1200px')),
  '`sizes` is too large only on a desktop': page('', responsive('(max-width: 767px) 300px, 100vw')),
  'A file of 2400px, shown at 300px': page('', image('src="2400.webp"')),
  'A file of 100px, shown at 300px': page('', image('src="100.webp"')),
  'The `3x` file is missing': page('', image('src="300.webp" srcset="600.webp 2x, gone.webp 3x"')),
  'A file of 300px, shown at 300px on a dense screen': page('', image('src="300.webp"')),
  'A photograph as a PNG': page('', image('src="600.png"')),
  'A squeezed image': page('img { height: 100px }', image('src="600.webp"')),
  'No viewport tag': page('', '<p>Tea from the hills</p>', ''),
  'Text with too little contrast': page('p { color: #ccc }', '<p>Tea from the hills</p>')
}

/** Runs in the browser. The grain makes a file about as heavy as a photograph. */
function draw([width, type]) {
  const canvas = Object.assign(globalThis.document.createElement('canvas'), { width, height: Math.round(width / 1.5) })
  const context = canvas.getContext('2d')
  const pixels = context.createImageData(canvas.width, canvas.height)
  let seed = 1
  for (let at = 0; at < pixels.data.length; at += 4) {
    seed = (seed * 48271) % 0x7fffffff
    const light = (160 * at) / pixels.data.length + (seed % 32)
    pixels.data.set([light, light + 40, 90, 255], at)
  }
  context.putImageData(pixels, 0, 0)
  return canvas.toDataURL(`image/${type}`, 0.75).split(',')[1]
}

export async function writeImages(folder) {
  const browser = await launchChromium()
  try {
    const tab = await browser.newPage()
    for (const file of [...WIDTHS.map(width => [width, 'webp']), [600, 'png']]) {
      fs.writeFileSync(path.join(folder, file.join('.')), await tab.evaluate(draw, file), 'base64')
    }
  } finally {
    await browser.close()
  }
}
