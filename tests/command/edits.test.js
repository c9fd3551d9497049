import assert from 'node:assert/strict'
import { test } from 'node:test'
import iconv from 'iconv-lite'
import { decode } from '../../pkg/dist/text/bytes.js'
import { composeEdits } from '../../pkg/dist/text/edits.js'
import { applyEdits } from '../../pkg/dist/text/edits.js'
import { seeded } from '../support/random.js'

const { below, pick } = seeded(1)

function randomEdits(text, cuts = Array.from(text, (_, index) => index)) {
  const edits = []
  for (let index = below(4); index < cuts.length; index += below(5)) {
    const start = cuts[index]
    index = Math.min(index + below(3), cuts.length)
    edits.push({ start, end: cuts[index] ?? text.length, text: 'XYZ'.slice(below(4)) })
  }
  return edits
}

test('composed edits do what two rounds of edits do', () => {
  for (let round = 0; round < 2000; round++) {
    const text = 'abcdefghijklmnop'
    const first = randomEdits(text)
    const middle = applyEdits(text, first)
    const second = randomEdits(middle)
    assert.equal(applyEdits(text, composeEdits(first, middle, second)), applyEdits(middle, second))
  }
})

test('an edit of the text is the same edit of the bytes, in any encoding', () => {
  const alphabets = {
    'utf-8': 'a; é表😀',
    shift_jis: 'a; 表ｱソ',
    gb18030: 'a; 誠é😀',
    big5: 'a; 功許',
    'euc-kr': 'a; 한'
  }
  for (const [encoding, alphabet] of Object.entries(alphabets)) {
    for (let round = 0; round < 200; round++) {
      const letters = [...alphabet]
      const heading = `@charset "${encoding}";`
      const characters = Array.from({ length: 40 }, () => pick(letters))
      const text = heading + characters.join('')
      const cuts = characters.map((_, index) => heading.length + characters.slice(0, index).join('').length)
      const edits = randomEdits(text, cuts).filter(() => below(3) === 0)
      const edited = decode(iconv.encode(text, encoding), 'css').withEdits(edits)
      assert.deepEqual(edited, iconv.encode(applyEdits(text, edits), encoding))
    }
  }
})
