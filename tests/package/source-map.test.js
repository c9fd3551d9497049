import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { TraceMap, eachMapping, originalPositionFor } from '@jridgewell/trace-mapping'
import { prefixScript } from 'resolution-prefixer/script'
import { sourceMap } from '../../pkg/dist/text/source-map.js'
import { applyEdits } from '../../pkg/dist/text/edits.js'
import { QUERY, SAFARI, root, rule } from '../support/fixtures.js'
import { seeded } from '../support/random.js'

function positionOf(text, offset) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return { line: lines.length, column: lines.at(-1).length }
}

test('after random edits, every word that stays maps to itself, and a replacement to its edit', () => {
  const { below, pick } = seeded(14)
  const gap = () => pick([' ', '\n', '\r\n', '\r ', '\n\n  ', ';', ' 😀 ', ' '.repeat(2000)])
  for (let round = 0; round < 100; round++) {
    const edits = []
    let input = ''
    for (let index = 0; index < 30; index++) {
      const removed = pick(['', `gone${gap()}`])
      const text = pick(['', `new${index}${gap()}`, `${gap()}new${index}${gap()}`])
      if (below(3) === 0) edits.push({ start: input.length, end: input.length + removed.length, text })
      input += `${removed}word${index}${gap()}`
    }
    const output = applyEdits(input, edits)
    const map = new TraceMap(sourceMap(input, edits, 'a.css').toString())
    for (const { 0: word, index } of output.matchAll(/(?:word|new)\d+/g)) {
      const isWord = new RegExp(`${word}\\b`)
      const edit = edits.find(({ text }) => isWord.test(text))
      // An insertion has no origin, and counts as part of the token before it.
      if (edit && edit.start === edit.end) continue
      const origin = edit?.start ?? input.search(isWord)
      const { line, column } = originalPositionFor(map, positionOf(output, index))
      assert.deepEqual({ line, column }, positionOf(input, origin))
    }
  }
})

test('a long text has a mapping for each token', () => {
  let count = 0
  eachMapping(new TraceMap(sourceMap('ab{ c }'.repeat(10_000), [], 'a.css').toString()), mapping => {
    assert.equal(mapping.originalColumn, mapping.generatedColumn)
    count++
  })
  assert.equal(count, 40_000)
})

test('prefixScript gives a map, which is also a data URL', async () => {
  const input = `// é😀\nmatchMedia('${QUERY}').matches`
  const { code, map } = prefixScript(input, { ...SAFARI, from: 'src\\a.js', map: true })
  const decoded = await (await fetch(map.toUrl())).json()
  assert.deepEqual([decoded.sources, decoded.sourcesContent], [['src/a.js'], [input]])
  const { line, column } = originalPositionFor(new TraceMap(decoded), positionOf(code, code.indexOf('matches')))
  assert.deepEqual({ line, column }, positionOf(input, input.indexOf('matches')))
})

test('the map of 30 MB of CSS fits in half a gigabyte', () => {
  const program = `import { prefixCss } from 'resolution-prefixer'
    const css = 'a{b:c}'.repeat(5_000_000) + '${rule(QUERY)}'
    console.log(prefixCss(css, { map: true }).map.mappings.length > css.length / 4)`
  const flags = ['--max-old-space-size=512', '--input-type=module', '-e', program]
  assert.equal(execFileSync(process.execPath, flags, { cwd: root, encoding: 'utf8' }), 'true\n')
})
