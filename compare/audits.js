// Gives the same pages to Lighthouse and to our audit.
import fs from 'node:fs'
import path from 'node:path'
import { PACKAGES, PAGES, installPages } from '../bench/real/pages.js'
import { whileServing } from '../bench/real/server.js'
import { runAudit, runLighthouse } from '../bench/real/tools.js'
import { say } from '../scripts/shell.js'
import { FAULTS, RIGHT_PAGE, writeImages } from './faults.js'

/** Those of Lighthouse's audits that are about how a page looks and the files of its images. */
const LIGHTHOUSE_AUDITS = [
  'viewport',
  'font-size',
  'target-size',
  'color-contrast',
  'uses-responsive-images',
  'image-size-responsive',
  'image-aspect-ratio',
  'modern-image-formats',
  'uses-optimized-images',
  'offscreen-images',
  'unsized-images'
]

const AUDITORS = [
  {
    name: 'Lighthouse',
    codesAt(url) {
      const { audits } = runLighthouse(url)
      const failed = LIGHTHOUSE_AUDITS.filter(name => (audits[name].score ?? 1) < 1)
      // It tells of an image that did not load only among the console's errors.
      const hasLostImage = audits['errors-in-console'].details?.items.some(({ sourceLocation }) =>
        /\.(webp|png|jpg|svg)$/.test(sourceLocation?.url)
      )
      return hasLostImage ? [...failed, 'errors-in-console'] : failed
    }
  },
  { name: 'resolution-prefixer', codesAt: url => [...new Set(runAudit(url).messages.map(({ code }) => code))] }
]

function rowOf(label, folder, route, ifQuiet) {
  say(`Auditing: ${label}`)
  const cell = codes => codes.map(code => `\`${code}\``).join(', ') || ifQuiet
  return whileServing(folder, origin => [label, ...AUDITORS.map(({ codesAt }) => cell(codesAt(origin + route)))])
}

export async function compareAudits() {
  installPages()
  const folder = path.join(PACKAGES, '.sites/faults')
  fs.mkdirSync(folder, { recursive: true })
  await writeImages(folder)
  function rowOfPage(label, html, ifQuiet) {
    fs.writeFileSync(path.join(folder, 'index.html'), html)
    return rowOf(label, folder, '/', ifQuiet)
  }

  const [planted, real] = [[await rowOfPage('None', RIGHT_PAGE, 'Quiet')], []]
  for (const [label, html] of Object.entries(FAULTS)) planted.push(await rowOfPage(label, html, 'Missed'))
  for (const { name, folder, route } of PAGES) real.push(await rowOf(name, folder, route, 'Nothing'))
  const { version } = JSON.parse(fs.readFileSync(path.join(PACKAGES, 'lighthouse/package.json'), 'utf8'))
  return { auditors: AUDITORS, version, planted, real }
}
