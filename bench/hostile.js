// Inputs made to hang or trap a parser. The tests check their results, and the benchmark their time.
import { rule } from './inputs.js'

const MEGABYTE = 1_000_000

/** @param {string} opener */
const unterminated = opener =>
  `@media (min-resolution: 2x) and ${opener}${'a { color: red } '.repeat((30 * MEGABYTE) / 17)}`

/** @type {{ name: string, codes: string[], css: () => string }[]} */
export const HOSTILE = [
  {
    name: '100,000 nested parentheses',
    codes: ['limit'],
    css: () => rule(`${'('.repeat(100_000)}resolution > 2x${')'.repeat(100_000)}`)
  },
  {
    name: '100,000 queries in a list',
    codes: ['limit'],
    css: () => rule(Array(100_000).fill('(resolution > 2x)').join())
  },
  { name: 'a million digits', codes: ['limit'], css: () => rule(`(min-resolution: ${'1'.repeat(1_000_000)}x)`) },
  { name: '1e999999dpi', codes: ['limit'], css: () => rule('(min-resolution: 1e999999dpi)') },
  {
    name: '30 nested invalid calc(',
    codes: ['invalid-query'],
    css: () => rule(`(min-resolution: ${'calc('.repeat(30)}1x +${')'.repeat(30)})`)
  },
  {
    name: '40 or-pairs joined by and',
    codes: ['limit'],
    css: () => rule(Array(40).fill('((resolution > 2x) or (color))').join(' and '))
  },
  { name: 'calc(1x / 0)', codes: [], css: () => rule('(min-resolution: calc(1x / 0))') },
  { name: 'an unterminated string in 30 MB', codes: [], css: () => unterminated('"') },
  { name: 'an unterminated comment in 30 MB', codes: [], css: () => unterminated('/*') },
  { name: 'an unterminated url( in 30 MB', codes: ['invalid-query'], css: () => unterminated('url(') }
]

/** Each is repeated to a megabyte, between two queries that make all of the file worth reading. */
const REPEATED_MARKUP = {
  'a.html': ['<p><font color=a>', '<svg><g>', '<a b="', '<!--[if IE]>', '{{ "', '<%', '<?php /*', '<script '],
  'a.svg': ['<style>', '<style><![CDATA[]]>', '<?xml-stylesheet a="b" '],
  'a.svelte': ['{', '{`', '{ "', '<style a="']
}

const LINK = '<link media="(min-resolution: 2x)"/>'

export const HOSTILE_MARKUP = Object.entries(REPEATED_MARKUP).flatMap(([from, units]) =>
  units.map(unit => ({
    name: `\`\` ${unit} \`\` in ${from}`,
    from,
    text: () => LINK + unit.repeat(MEGABYTE / unit.length) + LINK
  }))
)
