// A small site: its files, their languages, and the findings and fixes that span them.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { run } from '../command/run.js'
import { PREFIXED, QUERY, project, read, rule } from '../support/fixtures.js'
import { SCREENS, choose, clipboard, downloaded, drop, input, linesOf, linkTo, loaded, output } from './harness.js'
import {
  paste,
  press,
  showTab,
  shownTab,
  shows,
  site,
  skip,
  summary,
  tabs,
  textOf,
  toggle,
  tracks,
  type,
  verdict
} from './harness.js'

const language = page => page.getByLabel('Language')
const shownLanguage = page => language(page).evaluate(select => select.selectedOptions[0].text)

const SPLIT_GAP = {
  'a.css': rule('(max-width: 767px)'),
  'b.html': '<link media="(min-width: 48em)"><link media="(max-width: 767px)">',
  'c.js': `matchMedia('(max-width: 767px)')`
}

async function inputs(page) {
  const texts = {}
  for (const name of await tabs(page)) {
    await showTab(page, name)
    texts[name] = await linesOf(input(page))
  }
  return texts
}

async function rename(page, name, key = 'Enter') {
  await press(page, 'Rename')
  await page.getByLabel('File name').fill(name)
  await page.keyboard.press(key)
}

for (const [where, screen] of Object.entries(SCREENS)) {
  describe(`a site, ${where}`, { skip }, () => {
    test('a finding leads to each of its places, and its fix edits them all as one step', async t => {
      const page = await site.open(t, { screen, hash: linkTo(SPLIT_GAP) })
      assert.equal(await summary(page), '1 gap')
      const visited = []
      for (let step = 0; step < 4; step++) {
        await press(page, 'Next')
        visited.push(`${await shownTab(page)} ${(await input(page).locator('mark').allTextContents()).join('')}`)
      }
      assert.deepEqual(visited.sort(), [
        'a.css (max-width: 767px)',
        'b.html (max-width: 767px)',
        'b.html (min-width: 48em)',
        'c.js (max-width: 767px)'
      ])

      await press(page, 'Fix line 1 of a.css')
      const closed = Object.fromEntries(
        Object.entries(SPLIT_GAP).map(([name, text]) => [name, text.replace('767', '767.98')])
      )
      assert.deepEqual(await inputs(page), closed)
      await press(page, 'Undo')
      assert.deepEqual(await inputs(page), SPLIT_GAP)
      await press(page, 'Redo')
      assert.deepEqual(await inputs(page), closed)
    })

    test('files are added, renamed and removed, and Undo takes each back', async t => {
      const page = await site.open(t, { screen, hash: linkTo({ 'a.css': 'a {}' }) })
      await press(page, 'New file')
      await page.keyboard.insertText('$gap: 1px;')
      assert.deepEqual(await tabs(page), ['a.css', 'untitled.scss'])
      await rename(page, 'never.css', 'Escape')
      await rename(page, 'a.css')
      assert.deepEqual(await tabs(page), ['a.css', 'a-2.css'])
      await page.keyboard.press('ArrowLeft')
      await press(page, 'Remove')
      assert.deepEqual(await inputs(page), { 'a-2.css': '$gap: 1px;' })
      await press(page, 'Remove')
      assert.deepEqual(await tabs(page), ['untitled.css'])

      for (let step = 0; step < 3; step++) await press(page, 'Undo')
      assert.deepEqual(await inputs(page), { 'a.css': 'a {}', 'untitled.scss': '$gap: 1px;' })
    })
  })
}

describe('a site', { skip }, () => {
  test('pasted text is recognised, and the choice is shown and can be changed', async t => {
    const page = await site.open(t, { hash: linkTo('') })
    for (const [name, text] of Object.entries({
      CSS: `/* const a // b */ a[href$=x] { background: url(//a.test/b.png) } ${rule(QUERY)}`,
      SCSS: `$a: 1;\n${rule(QUERY)}`,
      Sass: `@media ${QUERY}\n  a\n    color: red`,
      Less: `@a: 1;\n${rule(QUERY)}`,
      HTML: `<!doctype html><style>${rule(QUERY)}</style>`,
      SVG: `<svg xmlns="http://www.w3.org/2000/svg"><style>${rule(QUERY)}</style></svg>`,
      Vue: `<template><p/></template>\n<style lang="scss">// it's\n${rule(QUERY)}</style>`,
      Svelte: `<p>{#if a < b}x{/if}</p><style>${rule(QUERY)}</style>`,
      Astro: `---\nconst a = 1\n---\n<style>${rule(QUERY)}</style>`,
      TypeScript: `const sharp: boolean = matchMedia('${QUERY}').matches`,
      JavaScript: `window.matchMedia('${QUERY}')`
    })) {
      await paste(page, text)
      assert.equal(await shownLanguage(page), `Auto: ${name}`)
      assert.match(await textOf(page, '#entries'), /Line \d \(min-resolution: 2dppx\)/, name)
    }
    await press(page, 'Turn on scripts')
    assert.equal(await linesOf(output(page)), `window.matchMedia('${PREFIXED}')`)

    await language(page).selectOption('CSS')
    assert.deepEqual([await tabs(page), await verdict(page)], [['untitled.css'], 'There is no media query to check.'])
    await press(page, 'Read it as JavaScript')
    assert.deepEqual([await tabs(page), await summary(page)], [['untitled.js'], '1 change'])
  })

  test('pasted text is CSS unless it has something that CSS cannot have', async t => {
    const page = await site.open(t, { hash: linkTo('') })
    const css = [
      'code,\nvar {\n  font-style: italic }',
      'var a:not([b=c]), let b, export {}',
      'a { color:\n  if(media(print): red) }',
      '.innerWidth > a, .\\$a, import { content: " $a // #{ matchMedia(" }',
      'a { background: url( //a.test/addEventListener\\(.png) }'
    ]
    for (const text of css) {
      await type(page, `${text}\n${rule(QUERY)}`)
      assert.deepEqual([await shownLanguage(page), await summary(page)], ['Auto: CSS', '1 change'], text)
    }
    for (const [text, name] of [
      ['$a: 1;\nvar { top: $a }', 'SCSS'],
      ['var { a } = b', 'JavaScript'],
      ["import { a } from './a.js'", 'JavaScript'],
      ['export function a() {}', 'JavaScript'],
      ['a(innerWidth <= 768)', 'JavaScript'],
      ['let a: string = b', 'TypeScript']
    ]) {
      await type(page, text)
      assert.equal(await shownLanguage(page), `Auto: ${name}`, text)
    }
  })

  test('each file is copied and downloaded as the command writes it', async t => {
    const files = {
      'a.css': `\uFEFF${rule('(max-width: 767px)')}\r\n${rule(QUERY)}\r\n`,
      'b.html': `<img sizes=(width>=768px)50vw><style>${rule('(width>=768px)')}</style>`,
      'c.scss': `// it's\n${rule(QUERY)}`,
      'd.js': `matchMedia('(max-width: 767px)')`
    }
    const folder = project(files)
    run(folder, ['--write', '--close-gaps', '--scripts', '--browsers', 'ios 15', ...Object.keys(files)])
    const page = await site.open(t, { hash: linkTo(files, { closeGaps: true, scripts: true }) })
    for (const [name, text] of Object.entries(files)) {
      const written = read(folder, name)
      assert.notEqual(written, text)
      await showTab(page, name)
      assert.deepEqual(await downloaded(page), [name, written])
    }
    await press(page, 'Copy')
    assert.equal(await clipboard(page), read(folder, 'd.js'))
  })

  test('a gap that a script blocks is not called closed', async t => {
    const page = await site.open(t, { hash: linkTo(SPLIT_GAP, { closeGaps: true }) })
    assert.match(await summary(page), /^1 gap/)
    assert.match(await textOf(page, '#entries'), /Skipped.*c\.js/s)
    assert.equal(await linesOf(output(page)), SPLIT_GAP['a.css'])
    await toggle(page, 'scripts')
    assert.match(await summary(page), /^1 closed gap, 3 changes/)
  })

  test('a script that differs, a rule that never wins and a gap between containers are listed and drawn', async t => {
    const page = await site.open(t)
    const picture = page.locator('#breakpoints')
    const badges = () => picture.locator('.badge').allInnerTexts()
    await choose(page, 'A small site')
    await loaded(page)
    assert.match(await textOf(page, '#entries'), /Gap at 768px.*Script mismatch/s)
    assert.deepEqual(await badges(), ['✕ gap', '✕ the script differs'])
    await press(page, 'Turn on closeGaps')
    assert.match(await summary(page), /^1 closed gap/)

    await choose(page, 'A rule that never wins')
    assert.match(await verdict(page), /never takes effect/)
    assert.deepEqual([await tracks(picture), await badges()], [['width ≤ 600px'], ['✕ a rule never wins']])

    await paste(page, '@container (max-width: 599px) { a { top: 0 } } @container (min-width: 600px) { a { top: 1px } }')
    assert.deepEqual([await summary(page), await badges()], ['1 gap, 1 note', ['✕ gap']])
  })

  test('what could not be checked is no all-clear', async t => {
    const page = await site.open(t, { hash: linkTo({ 'a.scss': rule('(min-width: $md)') }) })
    assert.equal(await summary(page), '1 not checked')
    assert.match(await verdict(page), /not checked: it has a variable/)
    await drop(page, { 'b.js': `matchMedia('${QUERY}') (` })
    assert.equal(await summary(page), '2 problems, 1 not checked')
    assert.match(await textOf(page, '#entries'), /does not parse/)
  })

  test('files past the limits are refused, and the others open', async t => {
    const page = await site.open(t, { hash: linkTo({ 'a.css': 'a {}' }) })
    await drop(page, { 'big.css': ' '.repeat(8 * 1024 * 1024), 'a.css': 'b {}' })
    assert.match(await textOf(page, '#notice'), /big.css would take the files over 8 MiB/)
    await drop(page, Object.fromEntries(Array.from({ length: 199 }, (_, index) => [`${index}.css`, ''])))
    await shows(page.locator('#notice'), 'Nothing was opened')
    assert.deepEqual(await inputs(page), { 'a.css': 'a {}', 'a-2.css': 'b {}' })
  })
})
