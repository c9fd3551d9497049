// Asks a real engine which image files it fetches.
import { adapted } from './browsers.js'
import { reportingPage, visit } from './visit.js'

// One grey pixel. Engines go by the bytes, so it serves for a file of any format.
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64'
)

// The frame comes once the window has its size and its ratio.
const PAGE = reportingPage(`<body><script>
onload = function () {
  var frame = document.createElement('iframe')
  frame.style.cssText = 'border: 0; width: 600px; height: 400px'
  frame.src = 'frame.html'
  frame.onload = function () { report() }
  document.body.appendChild(frame)
  frame.offsetWidth
}
</script>`)

/**
 * Each snippet is HTML in which `NAME` stands for a name of its own, as in `<img src="NAME-small.png">`.
 * Returns a map from each snippet to what was fetched at each ratio, such as `['small.png', 'large.png']`.
 */
export async function fetches(engine, snippets, ratios) {
  const distinct = [...new Set(snippets)]
  const html = distinct.map((snippet, index) => adapted(engine, snippet).replaceAll('NAME', `n${index}`)).join('\n')
  const images = html.match(/n\d+-[\w.]+/g).map(name => [name, PIXEL])
  // Layout starts the fetches of backgrounds, and the load event then waits for them.
  const frame = `<!doctype html><style>html { overflow: hidden } p, img { position: absolute; width: 9px; height: 9px }
    </style><body>${html}<script>document.body.offsetWidth</script>`
  const reports = await visit(
    engine,
    { ...Object.fromEntries(images), 'frame.html': frame, 'index.html': PAGE },
    ratios
  )

  function fetchedFor(prefix, requested) {
    const names = requested.filter(name => name.startsWith(prefix)).map(name => name.slice(prefix.length))
    return [...new Set(names)].sort().join(' and ') || 'nothing'
  }
  return new Map(
    distinct.map((snippet, index) => [snippet, reports.map(({ requested }) => fetchedFor(`n${index}-`, requested))])
  )
}
