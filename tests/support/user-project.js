// A project as a user has it, which imports this package and the tools by their names.
import fs from 'node:fs'
import path from 'node:path'
import { project, root, writeFiles } from './fixtures.js'

const workspace = project()
const modules = path.join(workspace, 'node_modules')
fs.mkdirSync(modules)
fs.symlinkSync(root, path.join(modules, 'resolution-prefixer'), 'junction')
for (const name of fs.readdirSync(path.join(root, 'node_modules')).filter(name => !name.startsWith('.'))) {
  fs.symlinkSync(path.join(root, 'node_modules', name), path.join(modules, name), 'junction')
}

export function userProject(files) {
  return writeFiles(fs.mkdtempSync(path.join(workspace, 'site-')), { 'package.json': '{ "type": "module" }', ...files })
}
