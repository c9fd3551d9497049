// Gives the same stylesheets to Stylelint's own rules, to @eslint/css and to our lint.
import css from '@eslint/css'
import { ESLint } from 'eslint'
import { lintCss } from 'resolution-prefixer'
import stylelint from 'stylelint'
import { versionOf } from './tools.js'

const media = (...lists) => lists.map((list, index) => `@media ${list} { .a${index} { color: red } }`).join('\n')

/** A case is a list, or a label and a stylesheet. */
const WRONG = [
  '(max-width: 768)',
  '(min-width: var(--md))',
  '(width =< 40em)',
  '(min-width > 40em)',
  '(min-widht: 40em)',
  '(orientation: landscpe)',
  'scren and (color)',
  'screen and(color)',
  '(min-resolution: 144dppx)',
  '(min-width: 900px) and (max-width: 600px)',
  ['A gap: `max-width: 767px`, `min-width: 768px`', media('(max-width: 767px)', '(min-width: 768px)')],
  ['An overlap: `max-width: 600px`, `min-width: 600px`', media('(max-width: 600px)', '(min-width: 600px)')],
  ['A rule that a later one hides', '@media (max-width: 600px) { a { top: 0 } }\na { top: 1px }'],
  ['A `(--name)` that this file does not define', media('(--wide)')],
  ['A deprecated media type, `tv`', media('tv')],
  ['`@meida`', '@meida (min-width: 40em) { a { color: red } }'],
  ['A misspelled property in a rule', '@media print { a { colr: red } }']
]

const RIGHT = [
  '(400px <= width < 60em)',
  '(min-width: calc(40em + 1px))',
  '(-webkit-min-device-pixel-ratio: 2), (min-resolution: 2dppx)',
  '(prefers-reduced-transparency: reduce)',
  '(display-mode: window-controls-overlay)',
  '(-ms-high-contrast: active)'
]

/** Those of Stylelint's rules that find mistakes, and that these inputs can reach. */
const STYLELINT_RULES = [
  'at-rule-no-unknown',
  'at-rule-prelude-no-invalid',
  'media-feature-name-no-unknown',
  'media-feature-name-value-no-unknown',
  'media-query-no-invalid',
  'media-type-no-deprecated',
  'no-descending-specificity',
  'no-duplicate-selectors',
  'no-unknown-custom-media',
  'property-no-unknown'
]

const eslint = new ESLint({
  overrideConfigFile: true,
  // `use-baseline` is about a feature's age, and not about mistakes.
  overrideConfig: [
    { files: ['*.css'], language: 'css/css', ...css.configs.recommended },
    { rules: { 'css/use-baseline': 'off' } }
  ]
})

const LINTERS = [
  {
    name: "Stylelint's own rules",
    version: `Stylelint ${versionOf('stylelint')}`,
    async findingsIn(code) {
      const rules = Object.fromEntries(STYLELINT_RULES.map(name => [name, true]))
      return (await stylelint.lint({ code, config: { rules } })).results[0].warnings
    }
  },
  {
    name: '@eslint/css',
    version: `@eslint/css ${versionOf('@eslint/css')}`,
    findingsIn: async code => (await eslint.lintText(code, { filePath: 'a.css' }))[0].messages
  },
  {
    name: 'resolution-prefixer',
    findingsIn: code => lintCss(code, { overrideBrowserslist: 'last 1 chrome version' }).findings
  }
]

async function rowsOf(cases, ifFound, ifQuiet) {
  const rows = []
  for (const each of cases) {
    const [label, code] = Array.isArray(each) ? each : [`\`${each}\``, media(each)]
    const row = [label]
    for (const linter of LINTERS) row.push((await linter.findingsIn(code)).length > 0 ? ifFound : ifQuiet)
    rows.push(row)
  }
  return rows
}

export async function compareLinters() {
  return {
    linters: LINTERS,
    wrong: await rowsOf(WRONG, '**Found**', 'Missed'),
    right: await rowsOf(RIGHT, 'False alarm', '**Quiet**')
  }
}
