// Replaces entries that TypeScript has compiled with bundles, beside their types.
import fs from 'node:fs'
import path from 'node:path'
import { buildSync } from 'esbuild'
import { root } from './shell.js'

/** These dependencies come only as ES modules, so they are bundled. */
const BUNDLED = ['@exodus/bytes', 'encoding-sniffer', 'entities', 'htmlparser2', 'magic-string']

const { dependencies, peerDependencies } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'))

/** @satisfies {import('esbuild').BuildOptions} */
const IN_PLACE = {
  absWorkingDir: root,
  outbase: 'pkg/dist',
  outdir: 'pkg/dist',
  allowOverwrite: true,
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: Object.keys({ ...dependencies, ...peerDependencies }).filter(name => !BUNDLED.includes(name)),
  // Each banner sets it to the address of core/node.js, which finds the package's other files from there.
  define: { 'import.meta.url': 'moduleUrl' }
}

// Jest, Yarn PnP and some Node set-ups cannot require an ES module.
const { metafile } = buildSync({
  ...IN_PLACE,
  entryPoints: ['pkg/dist/require/*.cjs'],
  outExtension: { '.js': '.cjs' },
  banner: {
    js: "'use strict'\nconst moduleUrl = require('node:url').pathToFileURL(`${__dirname}/../core/node.js`).href;"
  },
  metafile: true
})

// These start with every build, and Node takes longer to load their many modules than they take to do their work.
buildSync({
  ...IN_PLACE,
  entryPoints: ['pkg/dist/index.js', 'pkg/dist/vite.js'],
  format: 'esm',
  banner: { js: "const moduleUrl = new URL('core/node.js', import.meta.url).href;" }
})

const packages = Object.keys(metafile.inputs).flatMap(file => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [])
const licences = [...new Set(packages)].map(folder => {
  const name = fs.readdirSync(path.join(root, folder)).find(name => name.startsWith('LICENSE')) ?? 'LICENSE'
  return `${path.basename(folder)}\n\n${fs.readFileSync(path.join(root, folder, name), 'utf8')}`
})
fs.writeFileSync(path.join(root, 'pkg/dist/LICENCES.txt'), licences.join('\n\n'))
