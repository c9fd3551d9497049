// `npm run fuzz -- TARGET [SECONDS]`: runs a fuzz target, starting from the worked examples.
import fs from 'node:fs'
import path from 'node:path'
import { fail, output, root, run } from './shell.js'
import { cargoInstall, useTools } from './toolchain.js'

/** @type {{ input: string }[]} */
const cases = JSON.parse(fs.readFileSync(path.join(root, 'tests/fixtures/cases.json'), 'utf8'))
const lists = cases.map(({ input }) => input)
const BREAKPOINTS = '@media (max-width:767px){@media (width>40em){}}@media (min-width:768px){}'
const stylesheets = lists.map(
  list => `@import url(a) ${list};a{b:"c"}/* autoprefixer: on */@media ${list}{}${BREAKPOINTS}`
)

/** @type {Partial<Record<string, string[]>>} */
const SEEDS = {
  query: lists,
  stylesheet: stylesheets,
  lint: stylesheets,
  images: [
    'background:url(a);background:image-set("a" 96dpi,url(b) 2x) center,red!important',
    'mask:-webkit-image-set(url(a) 1x);mask:image-set(url(a) type("image/avif"),url(b))',
    '--a:image-set(var(--b) 1x,"c" calc(2x))'
  ],
  // A `srcset`, a bar, and a `sizes`.
  srcset: [
    'a.jpg 400w, b,c.jpg 800w 600h,d.jpg (e, f) 2x|auto, (min-width: 40em) calc(50vw - 1rem), 100vw',
    'a.jpg, b.jpg 1.5x, c.jpg 2e0x|not ((orientation: portrait) or (height < 50vw)) min(30vmax, 9cm), -1px,',
    ...lists.map(list => `a 1w, b 900w|${list} 50vw, 300px`)
  ]
}

const [target = '', seconds = '600'] = process.argv.slice(2)
const seeds = SEEDS[target] ?? fail(`Usage: npm run fuzz -- ${Object.keys(SEEDS).join('|')} [SECONDS]`)

useTools()
if (output(['cargo', 'fuzz', '--version']) === undefined) cargoInstall('cargo-fuzz', [])

const corpus = path.join(root, 'fuzz/corpus', target)
fs.mkdirSync(corpus, { recursive: true })
// The first two bytes choose the options.
seeds.forEach((text, index) => fs.writeFileSync(path.join(corpus, `case-${index}`), `\x7e\x3b${text}`))

// With link-time optimization the core gets no coverage counters, and the fuzzer searches blind.
process.env.CARGO_PROFILE_RELEASE_LTO = 'false'

// The crate has no unsafe code, and with no sanitizer stable Rust will do.
const limits = [`-max_total_time=${seconds}`, '-timeout=5', '-max_len=600', '-dict=fuzz/css.dict']
run(['cargo', 'fuzz', 'run', '--sanitizer', 'none', target, '--', ...limits])
