// What comes out of the page is a site that works, with no other byte changed.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { describe, test } from 'node:test'
import { unzipSync } from 'fflate'
import iconv from 'iconv-lite'
import { PREFIXED, QUERY, rule } from '../support/fixtures.js'
import { changedTabs, downloadedBytes, drop, input, linesOf, linkTo, openFile, output, press } from './harness.js'
import { reloadAfter, showTab, shows, site, skip, summary, textOf, toggle } from './harness.js'

const hashOf = bytes => `sha256-${createHash('sha256').update(bytes).digest('base64')}`

async function archive(page) {
  const [name, bytes] = await downloadedBytes(page, 'Download all')
  assert.equal(name, 'site.zip')
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, file]) => [path, Buffer.from(file)]))
}

/** A stylesheet in Latin-1, one with a BOM and CRLF, a page with the hashes of both and of its own style, and one more. */
function siteWithHashes(list) {
  const old = Buffer.from(`/* é */ ${rule(list)}`, 'latin1')
  const windows = Buffer.from(`\uFEFFa {}\r\n${rule(list)}\r\n`)
  const page = [
    `<meta http-equiv="Content-Security-Policy" content="style-src 'self' '${hashOf(rule(list))}'">`,
    `<link rel="stylesheet" href="/css/old.css" integrity="${hashOf(old)}">`,
    `<link rel="stylesheet" href="windows.css" integrity="${hashOf(windows)}">`,
    `<style>${rule(list)}</style>`
  ].join('\n')
  return { 'old.css': old, 'windows.css': windows, 'index.html': Buffer.from(page), 'plain.css': Buffer.from('a {}') }
}

describe('a download', { skip }, () => {
  test('one archive has every file, with true hashes after the rewrite, Fix all or single fixes', async t => {
    const [before, after] = [siteWithHashes(QUERY), siteWithHashes(PREFIXED)]
    const page = await site.open(t, { hash: linkTo('') })
    await drop(page, before)
    async function assertIsFixed() {
      assert.deepEqual(await archive(page), after)
      assert.deepEqual(await changedTabs(page), ['old.css', 'windows.css', 'index.html'])
    }
    await assertIsFixed()
    await showTab(page, 'index.html')
    assert.equal(await linesOf(output(page)), String(after['index.html']))

    await press(page, 'Fix all')
    assert.equal(await summary(page), 'No findings, no changes')
    await assertIsFixed()

    await press(page, 'Undo')
    await press(page, 'Apply line 2 of windows.css')
    await assertIsFixed()
    await press(page, 'Apply all 2')
    assert.equal(await summary(page), 'No findings, no changes')
    await assertIsFixed()
  })

  test('no name leads out of the archive', async t => {
    const page = await site.open(t, { hash: linkTo({ '../../a.css': 'a {}', '/a.css': 'b {}', 'css\\c.css': '' }) })
    assert.deepEqual(Object.keys(await archive(page)), ['a.css', 'a-2.css', 'css/c.css'])
  })

  test('Fix all moves a breakpoint only with closeGaps', async t => {
    const files = { 'a.css': rule('(max-width: 767px)'), 'b.css': rule(`(min-width: 768px) and ${QUERY}`) }
    const page = await site.open(t, { hash: linkTo(files) })
    await press(page, 'Fix all')
    assert.match(await textOf(page, '#status'), /^Edited 1 file\. 1 finding left\..*turn on closeGaps/)
    assert.deepEqual([String((await archive(page))['a.css']), await changedTabs(page)], [files['a.css'], ['b.css']])
    await press(page, 'Fix all')
    assert.match(await textOf(page, '#notice'), /^Nothing was fixed\..*turn on closeGaps/)

    await toggle(page, 'closeGaps')
    await press(page, 'Fix all')
    assert.deepEqual(
      [await linesOf(input(page)), await summary(page)],
      [rule('(max-width: 767.98px)'), 'No findings, no changes']
    )
  })

  test('a file in an older encoding is read, and comes back in it, after a reload too', async t => {
    const files = list => ({
      'latin.css': ['win1252', `a { content: "é€" } ${rule(list)}`],
      'japanese.css': ['shiftjis', `@charset "Shift_JIS"; a { content: "表" } ${rule(list)}`],
      'russian.html': ['win1251', `<meta charset="windows-1251"><p>Привет<style>${rule(list)}</style>`]
    })
    const encoded = list =>
      Object.fromEntries(
        Object.entries(files(list)).map(([name, [encoding, text]]) => [name, iconv.encode(text, encoding)])
      )
    const page = await site.open(t, { hash: linkTo('') })
    await reloadAfter(page, () => drop(page, encoded(QUERY)))
    for (const [name, [, text]] of Object.entries(files(QUERY)).reverse()) {
      await showTab(page, name)
      assert.equal(await linesOf(input(page)), text)
    }
    assert.deepEqual(await archive(page), encoded(PREFIXED))
    assert.deepEqual(await downloadedBytes(page), ['latin.css', encoded(PREFIXED)['latin.css']])

    await input(page).focus()
    await page.keyboard.insertText('/* → */')
    await press(page, 'Download')
    assert.match(await textOf(page, '#notice'), /Nothing was downloaded. latin.css is in windows-1252/)

    await openFile(page, 'broken.css', Buffer.from('@charset "utf-8"; /* é */', 'latin1'))
    await shows(page.locator('#notice'), /broken.css.*UTF-8/)
  })
})
