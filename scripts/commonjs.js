// Builds what `require()` loads. Jest, Yarn PnP and some Node set-ups cannot require an ES module.
import fs from 'node:fs'
import path from 'node:path'
import { buildSync } from 'esbuild'
import { root } from './shell.js'

/** These dependencies come only as ES modules, so they are bundled. */
const BUNDLED = ['@exodus/bytes', 'encoding-sniffer', 'entities', 'htmlparser2']

/** A bundle finds the package's other files as this module does. */
const MODULE_URL = "require('node:url').pathToFileURL(require('node:path').join(__dirname, '../core/node.js')).href"

const { dependencies, peerDependencies } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'))
const { metafile } = buildSync({
  absWorkingDir: root,
  // TypeScript has compiled these from pkg/require. They are replaced in place, beside their types.
  entryPoints: ['pkg/dist/require/*.cjs'],
  outdir: 'pkg/dist/require',
  outExtension: { '.js': '.cjs' },
  allowOverwrite: true,
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: Object.keys({ ...dependencies, ...peerDependencies }).filter(name => !BUNDLED.includes(name)),
  banner: { js: `'use strict'\nconst moduleUrl = ${MODULE_URL};` },
  define: { 'import.meta.url': 'moduleUrl' },
  metafile: true,
  logLevel: 'warning'
})

const packages = Object.keys(metafile.inputs).flatMap(file => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [])
const licences = [...new Set(packages)].map(folder => {
  const name = fs.readdirSync(path.join(root, folder)).find(name => name.startsWith('LICENSE')) ?? 'LICENSE'
  return `${path.basename(folder)}\n\n${fs.readFileSync(path.join(root, folder, name), 'utf8')}`
})
fs.writeFileSync(path.join(root, 'pkg/dist/require/LICENCES.txt'), licences.join('\n\n'))
