// `npm run fuzz -- TARGET [SECONDS]`: runs a fuzz target, starting from the worked examples.
import fs from 'node:fs'
import path from 'node:path'
import { fail, output, root, run } from './shell.js'
import { cargoInstall, useTools } from './toolchain.js'

const [target = '', seconds = '600'] = process.argv.slice(2)
if (!['query', 'stylesheet'].includes(target)) fail('Usage: npm run fuzz -- query|stylesheet [SECONDS]')

useTools()
if (output(['cargo', 'fuzz', '--version']) === undefined) cargoInstall('cargo-fuzz', [])

const corpus = path.join(root, 'fuzz/corpus', target)
fs.mkdirSync(corpus, { recursive: true })
/** @type {{ input: string }[]} */
const cases = JSON.parse(fs.readFileSync(path.join(root, 'tests/fixtures/cases.json'), 'utf8'))
cases.forEach(({ input }, index) => {
  const text = target === 'query' ? input : `@import url(a) ${input};a{b:"c"}/* autoprefixer: on */@media ${input}{}`
  // The first two bytes choose the options.
  fs.writeFileSync(path.join(corpus, `case-${index}`), `\x7f\x03${text}`)
})

// With link-time optimization the core gets no coverage counters, and the fuzzer searches blind.
process.env.CARGO_PROFILE_RELEASE_LTO = 'false'

// The crate has no unsafe code, and with no sanitizer stable Rust will do.
const limits = [`-max_total_time=${seconds}`, '-timeout=5', '-max_len=600', '-dict=fuzz/css.dict']
run(['cargo', 'fuzz', 'run', '--sanitizer', 'none', target, '--', ...limits])
