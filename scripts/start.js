// `npm start`, or `npm start -- FILE [FLAGS]`: builds what is missing, and prefixes a stylesheet.
import './build.js'
import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { root, say } from './shell.js'

const given = process.argv.slice(2)
if (given.length === 0) say('Prefixing examples/retina.css for the targets in examples/.browserslistrc')
const args = given.length > 0 ? given : [path.join(root, 'examples/retina.css')]

// npm runs scripts in the package's folder, and FILE is meant from where the user stands.
const cwd = process.env.INIT_CWD ?? process.cwd()
process.exitCode =
  spawnSync(process.execPath, [path.join(root, 'pkg/dist/hosts/command/main.js'), ...args], { cwd, stdio: 'inherit' })
    .status ?? 1
