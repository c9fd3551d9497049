// Takes each kind of advice that the lint prints, follows it, and finds the finding gone.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { editSite, lintSite } from 'resolution-prefixer/site'
import { RULES } from '../../pkg/dist/core/generated.js'
import { codes, rule } from '../support/fixtures.js'

const WRITE = /[Ww]rite `([^`]+)`/
const NOW = { overrideBrowserslist: 'chrome 140' }
const OLD = { overrideBrowserslist: 'safari 15' }

const pair = (first, second, at = '@media') => `${at} ${first} { a { top: 0 } } ${at} ${second} { a { top: 1px } }`
const page = (css, code) => `<style>${css}</style><script>${code}</script>`
const image = attributes => `<img ${attributes}>`
const sized = sizes => image(`srcset="a.png 400w, b.png 800w" sizes="${sizes}"`)

/**
 * For each code: a text, with «» around what is to change; the advice; and what a person then writes, where `$1` is
 * what the advice quotes, and is the default. Options may follow.
 */
const ADVICE = {
  'breakpoint-gap': [
    [pair('(max-width: «767px»)', '(min-width: 768px)'), WRITE],
    [pair('(max-width: «47.9375em»)', '(min-width: 48em)'), WRITE],
    [pair('«(width < 768px)»', '(width > 768px)'), WRITE],
    [pair('«(max-width: 766px)»', '(min-width: 768px)'), WRITE],
    [pair('«(max-width: 599px)»', '(min-width: 600px)', '@container'), WRITE],
    [
      '@media (max-width: «767px) {a{top:0}} @media (min-width: 767.5px)» {a{top:1px}}',
      /`([^`]+)` in the first, and begin the second with `([^`]+)`/,
      '$1) {a{top:0}} @media $2'
    ]
  ],
  'breakpoint-overlap': [
    [pair('«(max-width: 600px)»', '(min-width: 600px)'), WRITE],
    [pair('«(max-width: 599.99px)»', '(min-width: 600px)'), WRITE],
    [pair('(max-width: 540px)', '(min-width: «540.01px»)'), /Begin the second at `([^`]+)`/],
    [pair('(max-width: «$md»)', '(min-width: $md)'), /`([^`]+0\.02px[^`]*)`/]
  ],
  'script-mismatch': [
    [page(rule('(min-width: 768px)'), 'a = «innerWidth <= 768»'), WRITE],
    [page(rule('(width < 48em)'), 'a = «innerWidth > 768»'), WRITE],
    [page(rule('(min-width: 768px)'), `a = «matchMedia('(max-width: 768px)').matches»`), WRITE],
    [
      page('', `const q = matchMedia('(min-width: 768px)'); q.onchange = () => a(«innerWidth >= 768»)`),
      /Read `([^`]+)`/,
      'q$1'
    ]
  ],
  'density-gap': [
    [pair('(max-resolution: 1dppx)', '«(min-resolution: 2dppx)»'), /with one number/, '(resolution > 1dppx)']
  ],
  'density-mismatch': [[rule('(-webkit-min-device-pixel-ratio: 1.5), (min-resolution: «240dpi»)'), /96dpi/, '144dpi']],
  'never-matches': [
    [rule('(min-width: «900px») and (max-width: 600px)'), /Fix a bound/, '300px'],
    [`«@media (min-width: 900px) { ${rule('(max-width: 600px)')} }»`, /Move it out/, rule('(max-width: 600px)')],
    [`«${rule('(min-width: 0\\0)')}»`, /Remove the rule/, '']
  ],
  'shadowed-rule': [
    [
      `«${rule('(max-width: 600px)')} a { color: blue }»`,
      /[Mm]ove|[Pp]ut/,
      `a { color: blue } ${rule('(max-width: 600px)')}`
    ],
    [
      sized('«(min-width: 400px) 50vw, (min-width: 900px) 30vw», 100vw'),
      /Put it first/,
      '(min-width: 900px) 30vw, (min-width: 400px) 50vw'
    ]
  ],
  'doubled-sizes': [[sized('«(min-resolution: 2dppx) 800px, »400px'), /multiplies by the density/, '']],
  'invalid-srcset': [
    [image('srcset="a.png 400w, b.png «800px»" sizes="50vw"'), WRITE],
    [image('srcset="a.png 1x«» b.png 2x"'), /Write a comma/, ','],
    [image('srcset="a.png 1x, b.png «1x»"'), /Give each file its own/, '2x'],
    [image('«» srcset="a.png 400w, b.png 800w" sizes="auto, 50vw"'), WRITE]
  ],
  'missing-fallback': [[rule('«(min-resolution: 2dppx)»'), WRITE, '$1', OLD]],
  'legacy-prefix': [[rule('«(-webkit-min-device-pixel-ratio: 2)»'), WRITE, '$1', { ...NOW, modernize: true }]],
  'invalid-query': [
    [rule('«(min-resolution: 2)»'), /Here that is `([^`]+)`/],
    [rule('«(max-width: 768)»'), /Here that is `([^`]+)`/],
    [rule('(orientation: «sideways»)'), /Write one of `([^`]+)`/],
    [rule('(min-width: «var(--md)»)'), /write the value itself/, '768px'],
    [rule('«(-webkit-min-device-pixel-ratio: 3/2)»'), WRITE],
    [rule('print«,»'), /Remove it/, ''],
    [sized('«»'), /Write the width/, '50vw'],
    [`<style>«»${rule('(--narrow)')}</style>`, /@custom-media/, '@custom-media --narrow (width < 40em);']
  ],
  'unknown-feature': [
    [rule('«(min-device-pixel-ratio: 2)»'), WRITE],
    [rule('(«min-widht»: 40em)'), WRITE],
    [rule('«scren»'), /`(screen)`/],
    ['«@media» (inline-size > 40em) { a { top: 0 } }', /Write it in `([^`]+)`/]
  ],
  'implausible-value': [[rule('(min-resolution: «144dppx»)'), WRITE]],
  'no-fallback': [
    [rule('«(not (hover))» and (min-resolution: 2dppx)'), /no `not`/, '(hover: none)', OLD],
    [
      'a { background: image-set(«var(--a)» 1x) }',
      /Write the images out/,
      'url(a.png)',
      { overrideBrowserslist: 'firefox 80' }
    ]
  ],
  'unsupported-css': [[`«@layer a { ${rule('(width > 1px)')} }»`, /@layer/, rule('(width > 1px)'), OLD]],
  limit: [[rule('(min-resolution: «2e99dppx»)'), /a shorter one/, '2dppx']]
}

test('every rule of the lint has a case', () => {
  const rules = RULES.filter(({ code, isRule }) => isRule && code !== 'internal-error')
  assert.deepEqual(
    rules.map(({ code }) => code).filter(code => !(code in ADVICE)),
    []
  )
})

for (const [code, cases] of Object.entries(ADVICE)) {
  test(`the advice of ${code} removes it, and so does its fix`, () => {
    for (const [marked, advice, written = '$1', options = NOW] of cases) {
      const path = marked.startsWith('<') ? 'a.html' : marked.includes('$md') ? 'a.scss' : 'a.css'
      const files = [{ path, text: marked.replace(/[«»]/g, '') }]
      const finding = lintSite(files, options).findings.find(finding => finding.code === code)
      assert.match(finding?.message ?? '', advice, `${marked}: ${finding?.message}`)

      const quoted = advice.exec(finding.message)
      const text = marked.replace(/«.*»/s, () => written.replace(/\$(\d)/g, (_, group) => quoted[group]))
      for (const followed of [[{ path, text }], ...(finding.fix ? [editSite(files, finding.fix).files] : [])]) {
        // A valid query may need a fallback that the broken one did not.
        const left = codes(lintSite(followed, options).findings).filter(
          left => left === code || left !== 'missing-fallback'
        )
        assert.deepEqual(left, [], `${finding.message}\n${followed[0].text}`)
      }
    }
  })
}
