// Takes each kind of advice that the lint prints, follows it, and finds the finding gone.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { test } from 'node:test'
import { editSite, lintSite } from 'resolution-prefixer/site'
import { RULES } from '../../pkg/dist/core/generated.js'
import { codes, project, read, root, rule } from '../support/fixtures.js'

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
      const name = marked.startsWith('<') ? 'a.html' : marked.includes('$md') ? 'a.scss' : 'a.css'
      const files = [{ path: name, text: marked.replace(/[«»]/g, '') }]
      const finding = lintSite(files, options).findings.find(finding => finding.code === code)
      assert.match(finding?.message ?? '', advice, `${marked}: ${finding?.message}`)

      const quoted = advice.exec(finding.message)
      const text = marked.replace(/«.*»/s, () => written.replace(/\$(\d)/g, (_, group) => quoted[group]))
      for (const followed of [[{ path: name, text }], ...(finding.fix ? [editSite(files, finding.fix).files] : [])]) {
        // A valid query may need a fallback that the broken one did not.
        const left = codes(lintSite(followed, options).findings).filter(
          left => left === code || left !== 'missing-fallback'
        )
        assert.deepEqual(left, [], `${finding.message}\n${followed[0].text}`)
      }
    }
  })
}

function command(cwd, ...args) {
  const main = path.join(root, 'pkg/dist/hosts/command/main.js')
  const { stdout, stderr } = spawnSync(process.execPath, [main, ...args], { cwd, encoding: 'utf8' })
  return stdout + stderr
}

const [NARROW, WIDE] = [rule('(max-width: 767px)'), rule('(min-width: 768px)')]
const LINK = '<link rel=stylesheet href="/css/a.css">'
const builtSite = files =>
  project({ '.browserslistrc': 'chrome 140', 'dist/index.html': LINK, 'dist/css/a.css': NARROW + WIDE, ...files })

test('"Safe to close" is a whole command that removes the gap, and names the option only where PostCSS can do it', () => {
  for (const [files, flags, isCssOnly] of [
    [{}, [], true],
    [{ 'dist/a.js': 'matchMedia("(max-width: 767px)")' }, ['--scripts'], false],
    [{ 'dist/b.html': '<link rel=stylesheet href="css/a.css" media="(max-width: 767px)">' }, [], false]
  ]) {
    const folder = builtSite(files)
    const advice = command(folder, 'dist', '--lint', ...flags)
    assert.equal(advice.includes('closeGaps: [768]'), isCssOnly, advice)
    command(folder, .../Safe to close: npx resolution-prefixer (.*)/.exec(advice)[1].split(' '))
    assert.doesNotMatch(command(folder, 'dist', '--lint', ...flags), /breakpoint-gap|script-mismatch/)
    for (const name of ['dist/css/a.css', ...Object.keys(files)]) assert.match(read(folder, name), /767\.98px/)
  }
})

test('where a site may have more than was read, nothing moves, and the advice is the audit', () => {
  for (const files of [
    { 'dist/b.html': '<link rel=stylesheet href="https://cdn.example/css/a.css">' },
    { 'dist/b.html': '<link rel=stylesheet href="vendor/a.css">' },
    { 'dist/css/b.css': '@import "tailwindcss";' },
    { 'dist/main.js': 'import "menu/menu.css"' },
    { 'dist/Menu.vue': '<template><nav/></template>' },
    { 'dist/a.js': 'export const MOBILE = 767', 'dist/b.js': 'menu.hidden = innerWidth > MOBILE' }
  ]) {
    const folder = builtSite(files)
    for (const flags of [
      ['--lint', '--write'],
      ['--write', '--close-gaps']
    ]) {
      const output = command(folder, 'dist', ...flags)
      assert.match(output, /--audit/, JSON.stringify(files))
      assert.doesNotMatch(output, /Safe to close/)
    }
    assert.equal(read(folder, 'dist/css/a.css'), NARROW + WIDE)
  }
})
