import fs from 'node:fs'
import path from 'node:path'
import { build } from 'vite'
import { project } from '../support/fixtures.js'

/** Builds with Vite, and returns the contents of the built files by their URLs. */
export async function builtFiles(config) {
  const outDir = project()
  await build({ logLevel: 'error', ...config, build: { outDir, emptyOutDir: false } })
  const names = fs.readdirSync(outDir, { recursive: true }).filter(name => path.extname(name))
  return Object.fromEntries(names.map(name => [name, fs.readFileSync(path.join(outDir, name))]))
}
