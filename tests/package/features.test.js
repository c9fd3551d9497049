// Holds the core's table of features against the specs, through what the lint says of each name and value.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import specs from '@webref/css/css.json' with { type: 'json' }
import { lintCss } from 'resolution-prefixer'
import { codes } from '../support/fixtures.js'

const descriptorsOf = name => specs.atrules.find(rule => rule.name === name).descriptors
const SIZE_FEATURES = /size$|^(width|height|aspect-ratio|orientation)$/

// MDN's data or Chromium has these, which browsers read or once read, and the CSS specs do not.
const BEYOND_THE_SPECS = [{ name: 'device-posture', type: 'discrete', syntax: 'continuous | folded' }]
const MORE_KEYWORDS = {
  'display-mode': ['window-controls-overlay', 'tabbed', 'unframed'],
  'prefers-color-scheme': ['no-preference']
}

const media = [...descriptorsOf('@media'), ...BEYOND_THE_SPECS].filter(({ name }) => !name.startsWith('-'))
// What `anchored()` tests is not judged.
const container = descriptorsOf('@container').filter(({ name }) => name !== 'fallback')
const HOMES = {
  '@media ': media,
  '@container ': container.filter(({ name }) => SIZE_FEATURES.test(name)),
  '@container scroll-state': container.filter(({ name }) => !SIZE_FEATURES.test(name))
}

const SAMPLES = { '<length>': '5em', '<ratio>': '3/2', '<integer>': '2', '<resolution> | infinite': '2dppx' }

const lint = prelude => lintCss(`${prelude} {}`, { overrideBrowserslist: 'last 1 chrome version' }).findings

for (const [home, features] of Object.entries(HOMES)) {
  test(`each range of ${home.trim()} takes its own kind of value alone`, () => {
    for (const { name, syntax } of features.filter(({ type }) => type === 'range')) {
      const value = SAMPLES[syntax]
      for (const valid of [`(${name})`, `(min-${name}: ${value})`, `(${value} < ${name})`]) {
        assert.deepEqual(lint(home + valid), [], valid)
      }
      // A whole number is a ratio too.
      const others = Object.values(SAMPLES).filter(other => other !== value && (syntax !== '<ratio>' || other !== '2'))
      for (const invalid of [`(min-${name})`, ...others.map(other => `(${name}: ${other})`)]) {
        assert.deepEqual(codes(lint(home + invalid)), ['invalid-query'], invalid)
      }
    }
  })

  test(`each discrete feature of ${home.trim()} takes its keywords alone`, () => {
    for (const { name, syntax } of features.filter(({ type }) => type === 'discrete')) {
      const keywords = [...syntax.replace('<mq-boolean>', '0 | 1').split(' | '), ...(MORE_KEYWORDS[name] ?? [])]
      for (const keyword of keywords) assert.deepEqual(lint(`${home}(${name}: ${keyword})`), [], keyword)
      assert.deepEqual(codes(lint(`${home}(min-${name}: ${keywords[0]})`)), ['invalid-query'], name)

      const [{ message }] = lint(`${home}(${name}: something-else)`)
      const offered = message.split('Write one of')[1].match(/[\w-]+/g)
      assert.deepEqual(offered.sort(), keywords.sort(), name)
    }
  })

  test(`the features of other conditions are unknown in ${home.trim()}`, () => {
    const own = new Set(features.map(({ name }) => name))
    for (const { name } of [...media, ...container].filter(({ name }) => !own.has(name))) {
      assert.deepEqual(codes(lint(`${home}(${name})`)), ['unknown-feature'], name)
    }
  })
}
