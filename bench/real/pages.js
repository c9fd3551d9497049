// Installs Lighthouse and some published sites, which are too heavy for the project's own `npm ci`.
import fs from 'node:fs'
import path from 'node:path'
import { root, run, say, unlessFresh } from '../../scripts/shell.js'

export const PACKAGES = path.join(root, 'bench/real/node_modules')

const siteAt = (/** @type {string} */ name) => path.join(PACKAGES, '.sites', name)

export const PAGES = [
  { name: 'Agency, a landing page', folder: siteAt('agency'), route: '/' },
  { name: 'Clean Blog, a post', folder: siteAt('clean-blog'), route: '/post.html' },
  { name: 'SB Admin 2, a dashboard', folder: siteAt('sb-admin-2'), route: '/' },
  { name: 'VitePress, a page of docs', folder: siteAt('vitepress'), route: '/markdown-examples.html' }
]

const BOOTSTRAP_SCRIPT = /https:[^"]+\/bootstrap\.bundle\.min\.js/
const REMOTE_TAG = /<(?:link|img)\b[^>]+"https:[^>]+>|<script\b[^>]+"https:[^>]+><\/script>/g

/**
 * The copy needs no network: it has Bootstrap's script, and goes without what else its pages take from other hosts.
 * @param {string} source
 * @param {string} folder
 */
function copyTemplate(source, folder) {
  fs.cpSync(path.join(PACKAGES, source), folder, { recursive: true, filter: file => !file.endsWith('node_modules') })
  fs.copyFileSync(path.join(root, 'node_modules/bootstrap/dist/js/bootstrap.bundle.min.js'), `${folder}/bootstrap.js`)
  for (const name of fs.readdirSync(folder).filter(name => name.endsWith('.html'))) {
    const html = fs.readFileSync(path.join(folder, name), 'utf8')
    fs.writeFileSync(path.join(folder, name), html.replace(BOOTSTRAP_SCRIPT, '/bootstrap.js').replace(REMOTE_TAG, ''))
  }
}

/** @param {string} folder */
function buildVitePress(folder) {
  const source = path.join(PACKAGES, '.vitepress-source')
  const names = ['markdown-examples', 'api-examples']
  const links = names.map(name => ({ text: name, link: `/${name}` }))
  fs.mkdirSync(`${source}/.vitepress`, { recursive: true })
  for (const name of names) fs.copyFileSync(`${PACKAGES}/vitepress/template/${name}.md`, `${source}/${name}.md`)
  const config = { outDir: folder, themeConfig: { nav: links, sidebar: links } }
  fs.writeFileSync(`${source}/.vitepress/config.mjs`, `export default ${JSON.stringify(config)}`)
  run([process.execPath, `${PACKAGES}/vitepress/bin/vitepress.js`, 'build', source])
}

export function installPages() {
  unlessFresh('bench/real/node_modules', ['bench/real/package.json', 'bench/real/pages.js'], () => {
    say('Installing Lighthouse and the pages into bench/real (about 400 MB)')
    // Lighthouse asks for the `latest` of some packages, so a lock file would soon fail `npm ci`.
    run(['npm', 'install', '--no-package-lock', '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd: path.dirname(PACKAGES)
    })
    copyTemplate('startbootstrap-agency/dist', siteAt('agency'))
    copyTemplate('startbootstrap-clean-blog/dist', siteAt('clean-blog'))
    copyTemplate('startbootstrap-sb-admin-2', siteAt('sb-admin-2'))
    buildVitePress(siteAt('vitepress'))
  })
}
