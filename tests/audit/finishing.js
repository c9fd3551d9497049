// Each page has a fault that shows only once the page has finished.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { auditIn, only } from './shared-browser.js'
import { MENU, menuCss, page, serve, skip } from './support.js'

/** It is too wide, and its class names the page. */
const add = name => `document.body.insertAdjacentHTML('beforeend', '<p class="${name}" style="width: 400px">Late</p>')`
const FAR = '<div style="height: 9000px">Top</div>'

const SCRIPTS = {
  timer: name => `setTimeout(() => ${add(name)}, 8000)`,
  ticks: name => `let left = 100; const id = setInterval(() => --left || (clearInterval(id), ${add(name)}), 30)`,
  frames: name => `let left = 100; (function next() { --left ? requestAnimationFrame(next) : ${add(name)} })()`,
  // As React does, it sets each timer from a task of its own.
  tasks: name => `let left = 100; const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }) => (data ? port2.postMessage(data - 1) : --left ? setTimeout(() => port2.postMessage(2), 20) : ${add(name)})
    port2.postMessage(0)`,
  fetch: name =>
    `fetch('/slow', { signal: AbortSignal.timeout(5000) }).then(answer => answer.text()).then(() => ${add(name)})`,
  scroll: name => `document.body.insertAdjacentHTML('beforeend', '${FAR}<hr>')
    new IntersectionObserver(([{ isIntersecting }], observer) => isIntersecting && (observer.disconnect(), ${add(name)})).observe(document.querySelector('hr'))`
}

describe('a page is let finish', { skip, concurrency: 2 }, () => {
  test('its timers, its requests, and what comes on scroll', async () => {
    const pages = {
      ...Object.fromEntries(
        Object.entries(SCRIPTS).map(([name, script]) => [`/${name}`, `Loading<script>${script(name)}</script>`])
      ),
      '/lazy': `${FAR}<img class="lazy" loading="lazy" src="/wide.svg">`,
      '/skipped': `${FAR}<div style="display: flex"><p class="skipped" style="content-visibility: auto; flex: none"><b style="display: block; width: 400px">Late</b></p></div>`
    }
    const { origin } = await serve(({ url }, response) => {
      if (url === '/slow') setTimeout(() => response.end(), 3000)
      else if (url === '/wide.svg')
        response
          .setHeader('content-type', 'image/svg+xml')
          .end('<svg xmlns="http://www.w3.org/2000/svg" width="400" height="9"/>')
      else response.setHeader('content-type', 'text/html').end(page('', pages[url]))
    })
    const { findings } = await auditIn({}, [
      ...Object.keys(pages).map(name => origin + name),
      ...only('too-wide').slice(1)
    ])
    assert.deepEqual(
      findings.map(({ elements: [{ selector }] }) => selector.replace(/.*\./, '/')).sort(),
      Object.keys(pages).sort()
    )
  })

  test('a gap is seen in a part that is far down and not rendered', async () => {
    const body = `${FAR}<section style="content-visibility: auto">${MENU}</section>`
    const { findings } = await auditIn({ 'index.html': page(`<style>${menuCss(767, 768)}</style>`, body) })
    assert.deepEqual(
      findings.map(({ width, severity }) => [width, severity]),
      [[767.2, 'error']]
    )
  })
})
