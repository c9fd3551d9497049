import type { State } from './link.js'

export interface Example {
  name: string
  /** What to look at. */
  hint: string
  state: State
}

const WITH_IOS = 'defaults, ios 15'
const VINTAGE = 'chrome 25, firefox 15, opera 12, ie 11'

export const PRESETS = {
  Defaults: 'defaults',
  'With iOS 15': WITH_IOS,
  'Safari 9': 'defaults, safari 9',
  Vintage: VINTAGE
}

function example(name: string, hint: string, css: string, more: Partial<State> = {}): Example {
  return { name, hint, state: { css, browsers: WITH_IOS, add: true, remove: true, modernize: false, ...more } }
}

export const FIRST_EXAMPLE = example(
  'Retina images',
  'iOS 15 never loads the sharp logo until it gets its own spelling.',
  '@media (resolution >= 2x) {\n  .logo {\n    background-image: url(logo@2x.png);\n  }\n}\n'
)

export const EXAMPLES = [
  FIRST_EXAMPLE,
  example(
    'A range ladder',
    'Move the cursor from rule to rule: no ratio falls on two rungs.',
    '@media (resolution < 1.5x) { .map { --tile: 256px } }\n\n' +
      '@media (1.5x <= resolution < 2.5x) { .map { --tile: 512px } }\n\n' +
      '@media (resolution >= 2.5x) { .map { --tile: 768px } }\n'
  ),
  example(
    'A bound just under 2',
    'The fallback keeps every digit, so a 2× screen stays outside it.',
    '@media (max-resolution: 1.9999dppx) {\n  .hairline { border-width: 1px }\n}\n'
  ),
  example(
    'A negated query',
    'iOS 15 matches this on every screen, so the query itself is replaced.',
    '@media not all and (min-resolution: 2dppx) {\n  body { font-weight: 400 }\n}\n'
  ),
  example(
    'Dots per centimetre',
    'The arithmetic shows that 113.38dpcm is close to 3, but not 3.',
    '@media (min-resolution: 113.38dpcm) {\n  .photo { background-image: url(photo@3x.jpg) }\n}\n',
    { browsers: VINTAGE }
  ),
  example(
    'An old mixin to modernize',
    'With modernize on, four spellings become one query and the fallbacks it needs.',
    '@media (-webkit-min-device-pixel-ratio: 1.5),\n  (-moz-min-device-pixel-ratio: 1.5),\n  (-o-min-device-pixel-ratio: 3/2),\n' +
      '  (min-device-pixel-ratio: 1.5) {\n  .icon { background-size: 16px }\n}\n',
    { modernize: true }
  )
]
