// Asks a real engine which rules apply on which screens. A screen is a pixel ratio and a frame of some size.
import assert from 'node:assert/strict'
import { adapted } from './browsers.js'
import { reportingPage, visit } from './visit.js'

// Each size gets a new frame, because old engines do not judge a frame's queries again as soon as it is resized.
function pageOfFrames(sizes) {
  return reportingPage(`<body><script>
var sizes = ${JSON.stringify(sizes)}
var answers = []
function next() {
  var size = sizes[answers.length]
  if (!size) return report(answers)
  var frame = document.createElement('iframe')
  frame.style.cssText = 'border: 0; width: ' + size[0] + 'px; height: ' + size[1] + 'px'
  frame.src = 'frame.html'
  frame.onload = function () {
    var applied = [].map.call(frame.contentDocument.querySelectorAll('i'), function (mark) {
      return frame.contentWindow.getComputedStyle(mark).zIndex === '1' ? 1 : 0
    })
    answers.push(applied.join(''))
    document.body.removeChild(frame)
    setTimeout(next, 0)
  }
  document.body.appendChild(frame)
  frame.offsetWidth
}
onload = next
</script>`)
}

/**
 * Shows `files['frame.html']` in a frame of each size, at each ratio. An `<i>` there is a mark, and is on if its
 * z-index is 1. Returns a string for each mark, with a 0 or 1 for each screen: all sizes at one ratio, then the next.
 */
export async function probeMarks(engine, files, { ratios, sizes }) {
  const reports = await visit(engine, { ...files, 'index.html': pageOfFrames(sizes) }, ratios)
  const screens = reports.flatMap(report => report.value)
  return Array.from(screens[0], (_, mark) => screens.map(applied => applied[mark]).join(''))
}

// The font size shows where an engine takes `rem` from the page.
export const MARK_STYLE = '<style>html { overflow: hidden; font-size: 10px } i { position: absolute }</style>'

/** A query that matches this size alone. */
function isSize([width, height]) {
  const [left, right, top, bottom] = [width - 0.05, width + 0.05, height - 0.05, height + 0.05].map(px => px.toFixed(2))
  const isWhole = Number.isInteger(width) && Number.isInteger(height)
  if (isWhole) return `(width: ${width}px) and (height: ${height}px)`
  return `(min-width: ${left}px) and (max-width: ${right}px) and (min-height: ${top}px) and (max-height: ${bottom}px)`
}

/** A rule that shows whether its list matches. */
export const markedRule = list => `@media ${list} { #NAME { z-index: 1 } }`

/** In each stylesheet, `#NAME` is a mark of its own. Returns a map from each to its answers, such as `000011111`. */
export async function probeStylesheets(engine, stylesheets, screens) {
  const { ratios, sizes } = screens
  const sizeChecks = sizes.map(size => markedRule(isSize(size)))
  const distinct = [...new Set([...stylesheets, ...sizeChecks])]
  const named = distinct.map((css, index) => adapted(engine, css).replaceAll('NAME', `q${index}`))
  // QtWebKit can lose the rule after a list that it cannot parse. The others are slow with so many elements.
  const css = named.join(engine === 'qtwebkit' ? '</style><style>' : '\n')
  const marks = distinct.map((_, index) => `<i id=q${index}></i>`)
  const frame = `<!doctype html>${MARK_STYLE}<style>${css}</style>${marks.join('')}`
  const answers = await probeMarks(engine, { 'frame.html': frame }, screens)
  const byStylesheet = new Map(distinct.map((css, index) => [css, answers[index]]))

  sizeChecks.forEach((check, index) => {
    const isRight = ratios.every((_, nth) => byStylesheet.get(check)[nth * sizes.length + index] === '1')
    assert.ok(isRight, `${engine} did not make a frame of ${sizes[index].join(' by ')}`)
  })
  return byStylesheet
}

/** The same, for media query lists. */
export async function probe(engine, lists, screens) {
  const answers = await probeStylesheets(engine, lists.map(markedRule), screens)
  return new Map(lists.map(list => [list, answers.get(markedRule(list))]))
}
