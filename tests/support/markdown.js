// Reads the code blocks, headings and links of the README and the docs.
import fs from 'node:fs'
import path from 'node:path'
import { read, root } from './fixtures.js'

const docs = fs.readdirSync(path.join(root, 'docs'), { recursive: true }).filter(name => name.endsWith('.md'))
export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'NOTICE.md',
  ...docs.map(name => `docs/${name.replaceAll(path.sep, '/')}`)
]

/** A comment on the line before a block is a note to the tests, which a reader does not see. */
const BLOCK = /^(?: *<!-- (?<note>.*) -->\n)?(?<indent> *)```(?<language>\w*)\n(?<code>[^]*?)^ *```$/gm

export function blocksIn(markdown) {
  return [...markdown.matchAll(BLOCK)].map(({ index, groups: { note = '', indent, language, code } }) => ({
    line: markdown.slice(0, index).split('\n').length,
    note,
    language,
    code: code.replace(new RegExp(`^${indent}`, 'gm'), '')
  }))
}

const proseOf = page => read(root, page).replace(BLOCK, '')

/** As GitHub makes them. */
export function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading)
  return headings.map(heading =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-')
  )
}

export function relativeLinksOf(page) {
  const links = [
    ...proseOf(page)
      .replace(/`[^`]*`/g, '')
      .matchAll(/\]\(([^)\s]+)\)/g)
  ].map(([, link]) => link)
  return links.filter(link => !/^https?:/.test(link))
}
