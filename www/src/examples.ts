import { type Choices, DEFAULT_SWITCHES, type State, UNTITLED, areSameFiles, differences } from './state.js'

export interface Example {
  name: string
  /** What to look at. */
  hint: string
  state: State
}

// To Browserslist, `ios 15` is only 15.0 and 15.1.
const WITH_IOS = 'defaults, ios 15.0-15.8'
const VINTAGE = 'chrome 25, firefox 15, opera 12, ie 11'

export const PRESETS = {
  Defaults: 'defaults',
  'With iOS 15': WITH_IOS,
  'Safari 9': 'defaults, safari 9',
  Vintage: VINTAGE
}

/** A lone text has no extension, so that whatever is pasted over it is recognised. */
function example(
  name: string,
  hint: string,
  texts: string | Record<string, string>,
  more: Partial<Choices> = {}
): Example {
  const named = Object.entries(typeof texts === 'string' ? { [UNTITLED]: texts } : texts)
  const files = named.map(([name, text]) => ({ name, text }))
  return { name, hint, state: { files, browsers: WITH_IOS, ...DEFAULT_SWITCHES, ...more } }
}

export const FIRST_EXAMPLE = example(
  'Retina images',
  'iOS 15 needs its own spelling to load the sharp logo.',
  '@media (resolution >= 2x) {\n  .logo {\n    background-image: url(logo@2x.png);\n  }\n}\n'
)

export const EXAMPLES = [
  FIRST_EXAMPLE,
  example(
    'A gap at 125%',
    'A zoomed window can be 767.2px wide. It then gets both menus.',
    '@media (max-width: 767px) {\n  .wide-menu { display: none }\n}\n\n' +
      '@media (min-width: 768px) {\n  .burger-menu { display: none }\n}\n\n' +
      '@media (min-width: 1200px) {\n  .page { max-width: 1140px }\n}\n'
  ),
  example(
    'A small site',
    'Each file is right by itself. Together they leave a gap, and the script is a pixel off.',
    {
      'menu.scss': '// The burger is for phones.\n@media (max-width: 767px) {\n  .wide-menu { display: none }\n}\n',
      'index.html':
        '<link rel="stylesheet" href="menu.css">\n<style>\n' +
        '  @media (min-width: 48em) { .burger-menu { display: none } }\n' +
        '  @media (min-width: 1200px) { .sidebar { display: block } }\n</style>\n' +
        '<img srcset="s.jpg 400w, l.jpg 800w" sizes="(width >= 48em) 50vw, 100vw">\n',
      'sidebar.js':
        "const isNarrow = matchMedia('(max-width: 1200px)').matches\ndocument.body.classList.toggle('no-sidebar', isNarrow)\n"
    },
    { scripts: true }
  ),
  example(
    'A rule that never wins',
    'The later rule applies on every screen, so phones keep the padding.',
    '@media (max-width: 600px) {\n  .nav { padding: 0 }\n}\n\n.nav { padding: 1rem }\n'
  ),
  example(
    'A minifier’s output on iOS 15',
    'The minifier wrote range syntax, which iOS reads only from 16.4.',
    '@media (width>=40rem){.cards{display:grid}}\n@media not (min-width:40rem){.sidebar{display:none}}\n'
  ),
  example(
    'image-set()',
    'Move the slider to see which file each browser loads.',
    '.hero {\n  background-image: image-set(\n    "hero.png" 1x,\n    "hero@2x.png" 2x,\n    "hero@3x.png" 3x\n  );\n}\n',
    { browsers: 'chrome 100, ios 15.0-15.8, ie 11, last 1 firefox version' }
  ),
  example(
    'A range ladder',
    'Move the cursor from rule to rule: no ratio is on two rungs.',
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

/** If these are an example's files: the usual value of each choice that is still the example's own. */
export function usualChoices(state: State): Partial<Choices> {
  const example = EXAMPLES.find(one => areSameFiles(one.state.files, state.files))?.state
  if (!example) return {}
  const chosen = differences(example, state)
  return differences(state, { ...FIRST_EXAMPLE.state, ...chosen })
}
