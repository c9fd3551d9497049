// Times this checkout beside the first release, which is built from the git history.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import * as current from 'resolution-prefixer'
import { run, say } from '../scripts/shell.js'
import { TARGETS, distinctRules, published } from './inputs.js'
import { flatten, mb, race, shareOfTime } from './measure.js'
import { through } from './speed.js'

const COMMIT = '403fba2'

function buildRelease() {
  const folder = path.join(
    process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
    'resolution-prefixer',
    COMMIT
  )
  if (fs.existsSync(path.join(folder, 'pkg/dist/.stamp'))) return folder
  say(`Building ${COMMIT} in ${folder} (once, a few minutes)`)
  fs.mkdirSync(folder, { recursive: true })
  run(['git', 'archive', '--output', path.join(folder, 'source.tar'), COMMIT])
  run(['tar', '-xf', 'source.tar'], { cwd: folder })
  run([process.execPath, 'scripts/build.js'], { cwd: folder })
  return folder
}

/**
 * @param {string} folder A built checkout of the release.
 * @returns {AsyncGenerator<import('./measure.js').Row>}
 */
export async function* released(folder = buildRelease()) {
  /** @type {typeof current} */
  const release = await import(pathToFileURL(path.resolve(folder, 'pkg/dist/index.js')).href)
  const large = published(3)
  const inputs = { [mb(Buffer.byteLength(large))]: large, '5,000 distinct dpi queries': distinctRules(5000) }
  for (const [name, css] of Object.entries(inputs)) {
    const direct = race(41, {
      ours: () => flatten(current.prefixCss(css, TARGETS).css),
      peer: () => flatten(release.prefixCss(css, TARGETS).css)
    })
    yield shareOfTime({ work: `\`prefixCss\`, ${name}`, peerName: COMMIT, ...direct }, 1.1)
    const plugins = race(21, {
      ours: through(css, current.default(TARGETS)),
      peer: through(css, release.default(TARGETS))
    })
    yield shareOfTime({ work: `The plugin, ${name}`, peerName: COMMIT, ...plugins }, 1.1)
  }
}
