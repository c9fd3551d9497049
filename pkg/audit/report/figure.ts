// A picture, with its caption and its marks.
import type { Scene } from '../check.js'
import type { Box } from '../page/sight.js'
import { type Content, markup, percent } from './markup.js'
import type { Picture } from './pictures.js'

function captionOf({ width, ratio, fontSize, via, isBroken }: Scene): string {
  return [
    `${isBroken ? 'Wrong' : 'Right'} at ${width}px`,
    ratio && ` and ${ratio}x`,
    fontSize && `, with a font size of ${fontSize}px`,
    via && (via[0] === width ? ', freshly loaded' : ', after a resize')
  ]
    .filter(Boolean)
    .join('')
}

/** Marks are outlines around the elements and have no labels, so that they hide nothing. */
export function figure({ scene, crop, photographed, image, boxes }: Picture): Content {
  const [left, top, across, down] = crop
  const styleOf = ([x, y, width, height]: Box) =>
    `left:${percent(x - left, across)};top:${percent(y - top, down)};width:${percent(width, across)};height:${percent(height, down)}`
  const marks = boxes.map(box => markup`<span class="mark" style="${styleOf(box)}"></span>`)
  const caption = captionOf(scene)
  const isOverhanging = across - photographed[2] > 1
  return markup`<figure class="${scene.isBroken ? 'broken' : 'right'}" style="width:${Math.round(across)}px">
<figcaption>${caption}</figcaption>
<div class="picture" style="aspect-ratio:${(across / down).toFixed(4)}"><img src="${image}" alt="The page, ${caption.toLowerCase()}" style="${styleOf(photographed)}">${marks}</div>
${isOverhanging && markup`<p class="quiet">The stripes are past the window's edge.</p>`}
</figure>`
}
