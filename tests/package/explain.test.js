import assert from 'node:assert/strict'
import { test } from 'node:test'
import { explain } from 'resolution-prefixer'

const show = intervals =>
  intervals
    .map(({ min, max }) => `${min.closed ? '[' : '('}${min.exact}, ${max?.exact ?? '∞'}${max?.closed ? ']' : ')'}`)
    .join(' ')
const rows = (list, browsers, options) =>
  explain(list, { overrideBrowserslist: browsers, ...options }).groups.map(group => [
    group.browsers.join(),
    group.form,
    ...[group.meant, group.before, group.after].map(show)
  ])

test('targets that behave alike are one group', () => {
  assert.deepEqual(rows('(128dpi <= resolution < 2x)', 'chrome 140, firefox 140, safari 14-14.1, ie 8'), [
    ['chrome 140,firefox 140', 'dppx', '[4/3, 2)', '[4/3, 2)', '[4/3, 2)'],
    ['ie 8', null, '[4/3, 2)', '', ''],
    ['safari 14.1,safari 14', 'webkit', '[4/3, 2)', '', '[1.3333334, 1.99999]']
  ])
})

test('a misread negation matches everything before the rewrite', () => {
  assert.deepEqual(rows('not all and (min-resolution: 2dppx)', 'safari 15'), [
    ['safari 15', 'webkit', '(0, 2)', '(0, ∞)', '(0, 1.99999]']
  ])
})

test('intervals that touch are joined, and an excluded point parts them', () => {
  assert.equal(rows('(1x <= resolution < 2x), (resolution >= 2x)', 'chrome 140')[0][2], '[1, ∞)')
  assert.equal(rows('not (resolution: 2x)', 'chrome 140')[0][2], '(0, 2) (2, ∞)')
})

test('a misspelled test is meant as it reads', () => {
  assert.deepEqual(rows('(min-device-pixel-ratio: 2)', 'chrome 140')[0].slice(2), ['[2, ∞)', '', ''])
  assert.deepEqual(rows('(min-device-pixel-ratio: 2)', 'chrome 140', { modernize: true })[0].slice(2), [
    '[2, ∞)',
    '',
    '[2, ∞)'
  ])
})

test('conversions are exact, and fallbacks name their targets', () => {
  const { conversions, fallbacks } = explain('(min-resolution: 113.38dpcm)', {
    overrideBrowserslist: 'safari 15, ie 11, chrome 140'
  })
  assert.deepEqual(conversions, [
    {
      source: '113.38dpcm',
      exact: '719963/240000',
      text: '113.38dpcm = 719963/240000 dppx',
      printed: [
        { form: 'webkit', value: '2.99984584' },
        { form: 'dpi', value: '287.9852dpi' }
      ]
    }
  ])
  assert.deepEqual(fallbacks, [
    { query: '(-webkit-min-device-pixel-ratio: 2.99984584)', form: 'webkit', browsers: ['safari 15'] },
    { query: '(min-resolution: 287.9852dpi)', form: 'dpi', browsers: ['ie 11'] }
  ])
})

test('other features are taken to be true, and the result says so', () => {
  const list = 'print and (width > 600px) and (resolution >= 2x), (min-resolution: $x)'
  assert.deepEqual(rows(list, 'safari 15')[0].slice(2), ['[2, ∞)', '', '[2, ∞)'])
  const { assumed, unexplained, note } = explain(list)
  assert.deepEqual([assumed, unexplained], [['print', '(width > 600px)'], ['(min-resolution: $x)']])
  assert.match(note, /taken to be true: print, \(width > 600px\)/)
  assert.equal(rows('print, (min-resolution: 2x)', 'chrome 140')[0][2], '[2, ∞)')
})

test('a feature is taken to fail where the ratio would not matter otherwise', () => {
  const row = list => rows(list, 'safari 15')[0].slice(2)
  const list = '(not (hover)) and (color) and (resolution > 1x)'
  assert.deepEqual(row(list), ['(1, ∞)', '', ''])
  assert.deepEqual(explain(list).assumed, ['screen', 'not (hover)', '(color)'])
  assert.deepEqual(row('(not (min-width: 600px)) and (resolution >= 2x)'), ['[2, ∞)', '', '[2, ∞)'])
  assert.deepEqual(explain('not all and (hover) and (min-resolution: 2x)').assumed, ['screen', '(hover)'])
})

test('an empty list matches everywhere', () => {
  assert.deepEqual(rows(' ', 'safari 9')[0].slice(2), Array(3).fill('(0, ∞)'))
})

test('a target that reads the math needs nothing', () => {
  assert.deepEqual(
    rows('(min-resolution: calc(2x))', 'chrome 140, chrome 108').map(row => row.slice(3)),
    [
      ['[2, ∞)', '[2, ∞)'],
      ['', '[2, ∞)']
    ]
  )
})

test('it shows a device on which a target is wrong', () => {
  const list = '(min-resolution: 2dppx), (min-width: 1200px)'
  assert.deepEqual(rows(list, 'safari 15')[0].slice(2), ['[2, ∞)', '', '[2, ∞)'])
  assert.deepEqual(explain(list, { overrideBrowserslist: 'safari 15' }).assumed, ['screen', 'not (min-width: 1200px)'])
})

test('a target that is wrong only on another device is shown there', () => {
  const apart = explain(
    '(max-width: 400px) and (min-resolution: 2dppx), (min-width: 900px) and (-webkit-min-device-pixel-ratio: 2)',
    {
      overrideBrowserslist: 'safari 15, firefox 60'
    }
  )
  const wrongIn = ({ assumed, groups }) => [assumed[1], groups.find(group => group.before.length === 0).browsers]
  assert.deepEqual([apart, ...apart.elsewhere].map(wrongIn).sort(), [
    ['(max-width: 400px)', ['safari 15']],
    ['not (max-width: 400px)', ['firefox 60']]
  ])
})

test('the conditions are ones that a device can meet', () => {
  const { assumed } = explain('(max-width: 20em) and (resolution > 1x), (min-width: 900px) and (resolution > 2x)')
  assert.deepEqual(assumed, ['screen', '(max-width: 20em)', 'not (min-width: 900px)'])
})

test('a nested rule is judged with its parents', () => {
  assert.deepEqual(rows('(max-resolution: 3dppx)', 'safari 15', { parents: ['(min-resolution: 2dppx)'] })[0].slice(2), [
    '[2, 3]',
    '',
    '[2, 3]'
  ])
})
