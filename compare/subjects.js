// What the tools are compared on. A subject has examples, seeded cases, and a way to ask an engine about stylesheets.
import { fetches } from '../tests/engines/fetches.js'
import { randomDeclarations, snippet, whatMatters } from '../tests/engines/images.js'
import { markedRule, probeStylesheets } from '../tests/engines/probe.js'
import { DENSITY_SCREENS, IMAGE_RATIOS, LAYOUT_SCREENS } from '../tests/engines/screens.js'
import { randomLayoutList, randomList, seeded } from '../tests/support/random.js'

// Not a seed of the tests, so these are cases that we were not tuned on.
const random = seeded(100)
const draw = (count, generate) => Array.from({ length: count }, () => generate(random))

async function askAboutImages(engine, stylesheets) {
  const fetched = await fetches(engine, stylesheets.map(snippet), IMAGE_RATIOS)
  const answer = css => whatMatters(fetched.get(snippet(css)).join(), engine)
  return new Map(stylesheets.map(css => [css, answer(css)]))
}

export const SUBJECTS = [
  {
    title: 'Width, height and aspect ratio',
    examples: [
      '(width >= 48rem)',
      '(600px <= width <= 768px)',
      '(width < 768px)',
      'screen and (width < 48em)',
      '(600px < width <= 768px)',
      'not (min-width: 768px)',
      '(width <= 600px) or (height <= 400px)',
      '(aspect-ratio > 16/9)',
      '(not (orientation: portrait)) and (width >= 768px)'
    ],
    seeded: draw(300, randomLayoutList),
    toCss: markedRule,
    ask: (engine, stylesheets) => probeStylesheets(engine, stylesheets, LAYOUT_SCREENS)
  },
  {
    title: 'Density',
    examples: [
      '(min-resolution: 2dppx)',
      '(min-resolution: 192dpi)',
      '(resolution >= 2x)',
      '(resolution > 1x)',
      '(max-resolution: 1.9999dppx)',
      'not all and (min-resolution: 2dppx)',
      '(min-resolution: calc(1x + 48dpi))'
    ],
    seeded: draw(300, randomList),
    toCss: markedRule,
    ask: (engine, stylesheets) => probeStylesheets(engine, stylesheets, DENSITY_SCREENS)
  },
  {
    title: 'image-set()',
    examples: [
      'image-set(url(NAME-1x.png) 1x, url(NAME-2x.png) 2x)',
      'image-set("NAME-1x.png" 1x, "NAME-2x.png" 2x)',
      'image-set("NAME-1x.png" 96dpi, "NAME-2x.png" 192dpi)',
      'image-set("NAME-1x.avif" type("image/avif"), "NAME-1x.png" type("image/png"))'
    ].map(value => `background: ${value}`),
    seeded: draw(150, randomDeclarations),
    toCss: declarations => `#NAME { ${declarations} }`,
    ask: askAboutImages
  }
]
