import assert from 'node:assert/strict'
import path from 'node:path'
import { test } from 'node:test'
import { run } from '../command/run.js'
import { project } from '../support/fixtures.js'

/** A finding of its own for each number. */
const neverMatches = number => `@media (min-width: ${number + 900}px) and (max-width: 600px) { a { top: 0 } }\n`

/** The file of each annotation, and the place that its message starts with. */
function placesIn(repository) {
  const args = ['--lint', 'dist', '--format', 'github']
  const { stdout } = run(repository, args, { env: { GITHUB_WORKSPACE: repository } })
  return Array.from(stdout.matchAll(/^::error .*?,file=([^,]+),.*?::(\S+): /gm), ([, file, place]) => [file, place])
}

test('every annotation has its place in its message, as GitHub shows only ten', () => {
  const lines = Array.from({ length: 12 }, (_, index) => index + 1)
  assert.deepEqual(
    placesIn(project({ 'dist/a.css': lines.map(neverMatches).join('') })),
    lines.map(line => ['dist/a.css', `dist/a.css:${line}:8`])
  )
})

test('a source that is not in the repository gives way to the built file', () => {
  const SOURCES = {
    a: '../src/a.scss',
    b: '..\\src\\a.scss',
    c: '../../../home/ci/c.scss',
    d: 'C:\\work\\src\\d.scss',
    e: 'webpack://app/./src/gone.scss',
    f: 'https://cdn.example.com/f.scss',
    g: '../../outside.scss',
    h: '/home/ci/node_modules/kit/h.scss'
  }
  const built = Object.entries(SOURCES).flatMap(([name, source], index) => [
    [`repository/dist/${name}.css`, `${neverMatches(index)}/*# sourceMappingURL=${name}.css.map */`],
    [`repository/dist/${name}.css.map`, JSON.stringify({ version: 3, sources: [source], names: [], mappings: 'AAEA' })]
  ])
  const folder = project({ ...Object.fromEntries(built), 'repository/src/a.scss': '', 'outside.scss': '' })
  const repository = path.join(folder, 'repository')
  const inSource = ['src/a.scss', 'src/a.scss:3:1']
  assert.deepEqual(placesIn(repository), [
    inSource,
    inSource,
    ...[...'cdefgh'].map(name => [`dist/${name}.css`, `dist/${name}.css:1:8`])
  ])
  const { messages } = JSON.parse(run(repository, ['--lint', 'dist', '--format', 'json']).stdout)
  assert.deepEqual(
    messages.map(({ source }) => source?.file),
    ['src/a.scss', 'src/a.scss', ...Array(4), '../outside.scss', undefined]
  )
})
