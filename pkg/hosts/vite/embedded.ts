// Vite puts some stylesheets into JavaScript once they are minified, and has no hook for those.
// This is the one file that knows the code that it writes.
import type { Expression, Program } from 'acorn'
import type { Rollup } from 'vite'
import type { Edit } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'

/** The code on each side of a stylesheet. */
interface Wrapper {
  before: string
  after: string
}

/** A `?inline` import. */
export const INLINE_CSS: Wrapper = { before: 'export default ', after: '' }
/** The CSS of a chunk that cannot load a file: an `iife`, or one for old browsers. */
export const INJECTED_CSS: Wrapper = {
  before: '__vite_style__.textContent = ',
  after: ';document.head.appendChild(__vite_style__)'
}

/** With a relative `base`, a URL is computed: `"a{background:url("+new URL(…).href+")}"`. This stands in for one. */
const COMPUTED_URL = /__computed_url_(\d+)__/g

type Parser = Pick<Rollup.PluginContext, 'parse'>

/** Joins the strings of a sum into CSS, and lists the other terms. */
function readSum(sum: string, parser: Parser): { css: string; urls: string[] } {
  const [{ expression }] = (parser.parse(sum) as Program).body as [Program['body'][0] & { expression: Expression }]
  const urls: string[] = []
  const textOf = (term: Expression) =>
    term.type === 'Literal' ? String(term.value) : `__computed_url_${urls.push(sum.slice(term.start, term.end)) - 1}__`

  let [css, rest] = ['', expression]
  for (; rest.type === 'BinaryExpression'; rest = rest.left as Expression) css = textOf(rest.right) + css
  return { css: textOf(rest) + css, urls }
}

/** The edits of `code`, which are none if it has no such stylesheet. */
export function rewriteEmbedded(
  parser: Parser,
  code: string,
  { before, after }: Wrapper,
  rewrite: (css: string) => Edit[]
): Edit[] {
  const start = code.indexOf(`${before}"`) + before.length
  const end = start < before.length ? 0 : code.lastIndexOf(`"${after}`) + 1
  if (end <= start) return []
  const { css, urls } = readSum(`(${code.slice(start, end)})`, parser)
  const edits = rewrite(css)
  if (edits.length === 0) return []
  const text = JSON.stringify(applyEdits(css, edits)).replace(COMPUTED_URL, (standIn, index: string) => {
    const url = urls[Number(index)]
    return url ? `"+(${url})+"` : standIn
  })
  return [{ start, end, text }]
}
