// Work whose cost should follow the size of its input. `size` is the smaller of the two sizes that are compared.
import { lintCss, prefixCss, prefixQuery } from 'resolution-prefixer'
import { prefixHtml } from 'resolution-prefixer/html'
import { prefixScript } from 'resolution-prefixer/script'
import { TARGETS, breakpoints, distinctRules, imageSets, longList, pictures, published, script } from './inputs.js'
import { flatten } from './measure.js'

/** @type {Record<string, { work: string, size: number, input: (size: number) => string, run: (text: string) => unknown }>} */
export const WORKLOADS = {
  rules: {
    work: '`prefixCss`, distinct queries',
    size: 3000,
    input: distinctRules,
    run: css => flatten(prefixCss(css, TARGETS).css)
  },
  list: {
    work: '`prefixQuery`, queries in a list',
    size: 100,
    input: longList,
    run: list => flatten(prefixQuery(list, TARGETS).query)
  },
  lint: { work: '`lintCss`, distinct gaps', size: 2000, input: breakpoints, run: css => lintCss(css, TARGETS) },
  images: {
    work: '`image-set()`, declarations',
    size: 3000,
    input: imageSets,
    run: css => flatten(prefixCss(css, { overrideBrowserslist: 'chrome 109' }).css)
  },
  html: {
    work: '`prefixHtml`, pictures',
    size: 2000,
    input: pictures,
    run: html => flatten(prefixHtml(html, TARGETS).html)
  },
  script: {
    work: '`prefixScript`, queries',
    size: 500,
    input: script,
    run: code => flatten(prefixScript(code, TARGETS).code)
  },
  map: {
    work: 'A source map, megabytes',
    size: 3,
    input: size => flatten(published(3).repeat(size / 3)),
    run: css => flatten(prefixCss(css, { ...TARGETS, map: true }).map.toString())
  }
}
