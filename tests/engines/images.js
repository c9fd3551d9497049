// Seeded `image-set()` declarations, and how to judge what is fetched for them.
import { BROWSERS } from './browsers.js'

const SPELLINGS = {
  1: ['1x', '1dppx', '96dpi', '1X', ''],
  1.25: ['1.25x', '120dpi'],
  1.5: ['1.5x', '1.5dppx', '144DPI', 'calc(1x + 48dpi)'],
  2: ['2x', '2dppx', '192dpi', 'calc(2x)'],
  2.1: ['80dpcm'],
  3: ['3x', '288dpi']
}
const RESOLUTIONS = [[1, 2], [2, 1], [1, 2, 3], [1, 1.5, 2], [1.25, 3], [1, 2.1], [2, 3], [1, 1.5], [1]]
const FORMATS = [['png'], ['png'], ['png'], ['webp', 'png'], ['avif', 'png'], ['avif', 'webp', 'png']]

/** A file is named for its resolution and its format: `NAME-2x.webp`. */
function randomSet({ below, pick }) {
  const formats = pick(FORMATS)
  const quote = pick([name => `url(${name})`, name => `url("${name}")`, name => `"${name}"`, name => `'${name}'`])
  const candidates = pick(RESOLUTIONS).flatMap(resolution =>
    formats.map(format => {
      const descriptors = [pick(SPELLINGS[resolution]), formats.length > 1 ? `type("image/${format}")` : '']
      if (below(4) === 0) descriptors.reverse()
      return [quote(`NAME-${resolution}x.${format}`), ...descriptors].filter(Boolean).join(' ')
    })
  )
  const name = pick(['image-set', 'image-set', 'image-set', 'IMAGE-SET', '-webkit-image-set'])
  return `${name}(${candidates.join(pick([', ', ',', ',\n  ']))})`
}

export function randomDeclarations(random) {
  const set = randomSet(random)
  return random.pick([
    `background-image: ${set}`,
    `background-image:${set};`,
    `background-image: ${set} !important; background-image: none`,
    `background: ${set} center / cover no-repeat`,
    `background-image: linear-gradient(#0000, #0008), ${set}`,
    `--image: ${set}; background-image: var(--image)`
  ])
}

/** The HTML that shows a rule for `#NAME`. */
export const snippet = css => `<style>${css}</style><p id=NAME></p>`

/** Leaves the resolution of a file, and its format only if the browser could not show it. */
export function whatMatters(file, engine) {
  const { lacks = [] } = BROWSERS[engine]
  return file.replace(/\.(png|webp|avif)/g, (ending, format) => (lacks.includes(format) ? ending : ''))
}
