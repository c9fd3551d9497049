// The languages that a visitor can choose, how pasted text is recognised, and how each is coloured.
import { cssLanguage } from '@codemirror/lang-css'
import type { Language } from '@codemirror/language'

const css = () => Promise.resolve(cssLanguage)
const sass = (indented: boolean) => async () => (await import('@codemirror/lang-sass')).sass({ indented }).language
const less = async () => (await import('@codemirror/lang-less')).lessLanguage
const html = async () => (await import('@codemirror/lang-html')).htmlLanguage
const script = async () => (await import('@codemirror/lang-javascript')).tsxLanguage

/** By extension. The package reads more extensions than these, each as one of them. */
export const LANGUAGES = {
  css: { name: 'CSS', loadGrammar: css },
  scss: { name: 'SCSS', loadGrammar: sass(false) },
  sass: { name: 'Sass', loadGrammar: sass(true) },
  less: { name: 'Less', loadGrammar: less },
  html: { name: 'HTML', loadGrammar: html },
  svg: { name: 'SVG', loadGrammar: html },
  vue: { name: 'Vue', loadGrammar: html },
  svelte: { name: 'Svelte', loadGrammar: html },
  astro: { name: 'Astro', loadGrammar: html },
  js: { name: 'JavaScript', loadGrammar: script },
  ts: { name: 'TypeScript', loadGrammar: script },
  tsx: { name: 'TSX', loadGrammar: script }
} satisfies Record<string, { name: string; loadGrammar: () => Promise<Language> }>

export type LanguageId = keyof typeof LANGUAGES

const MARKUP = /^\s*</
/** Nothing that CSS can have: `var {` is a selector, `if(` a function, and `.innerWidth` a class. */
const SCRIPT = new RegExp(
  [
    /\b(?:const|let|var)\s*(?:\s[\w$]+|\{[^{}]*\}|\[[^[\]]*\])\s*(?::[^={};]+)?=/,
    /^[ \t]*import\b[^@;:"]*""/,
    /^[ \t]*export (?:default|async|class \w|\{[\w\s,]*\w\s*\})/,
    /^[ \t]*(?:export )?(?:async )?function[ *]+[\w$]*\s*\(/,
    /^[ \t]*if \(/,
    /\b(?:matchMedia|addEventListener)\(|\bwindow\.innerWidth\b|\binnerWidth\s*[<>]=?\s*\d/,
    /\b(?:css|styled\.\w+)`/
  ]
    .map(({ source }) => source)
    .join('|'),
  'm'
)
const TYPES = /^(?:export )?(?:interface \w|type \w+ =)|[\w)]: (?:string|number|boolean|void)\b| as const\b/m

/** The first language whose signs are all there is taken. */
const SIGNS: [LanguageId, ...RegExp[]][] = [
  ['astro', /^---\r?\n/, /^</m],
  ['svg', /^\s*<(?:\?xml|svg\s)/],
  ['svelte', MARKUP, /\{#(?:if|each|await) /],
  ['vue', MARKUP, /^<template[\s>]|<script setup|<style (?:scoped|lang=)/m],
  ['html', MARKUP],
  ['tsx', SCRIPT, TYPES, /<\/|\/>/],
  ['ts', SCRIPT, TYPES],
  ['js', SCRIPT],
  ['sass', /^[^{;]*$/, /\n[ \t]+[\w-]+: /],
  ['less', /^[ \t]*@(?!page)[\w-]+:/m],
  ['scss', /(?:^|[\s;{}])\/\/|(?:^|[\s:(])\$[a-z]|#\{|@(?:use|mixin|include)\s/im]
]

/** Comments, strings, addresses, escapes and attribute selectors, in which CSS may contain anything. */
const FREE_TEXT =
  /\/\*[^]*?(?:\*\/|$)|("(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*')|url\((?:\\[^]|[^"'()\\])*\)|\\[^]|\[[\w-]+[~|^$*]?=[\w-]*\]/gi

/** CSS, unless the text has something that CSS cannot have. The page shows the guess, and lets the visitor change it. */
export function recognise(text: string): LanguageId {
  const code = text.replace(/^\uFEFF/, '').replace(FREE_TEXT, (_, string?: string) => (string ? '""' : ''))
  return SIGNS.find(([, ...signs]) => signs.every(sign => sign.test(code)))?.[0] ?? 'css'
}
