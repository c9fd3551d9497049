// Checking a whole stylesheet: the summary, the list, the fixes and the breakpoints.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { PREFIXED, QUERY, read, root, rule } from '../support/fixtures.js'
import { browsers, choose, clipboard, downloaded, input, openFile, output, paste, press } from './harness.js'
import { shows, skip, textOf, toggle, tracks, type, site, summary } from './harness.js'

const marked = async editor => (await editor.locator('mark').allTextContents()).join('')
const GAP = `${rule('(max-width: 767px)')}\n${rule('(min-width: 768px)')}`

/** Waits until the chosen place is inside what the editor shows of its text. */
function markIsInView(page, id) {
  return page.waitForFunction(id => {
    const mark = document.querySelector(`#${id} mark`)?.getClientRects()[0]
    const frame = document.getElementById(id).getBoundingClientRect()
    return mark && mark.top >= frame.top && mark.bottom <= frame.bottom
  }, id)
}

describe('a stylesheet', { skip }, () => {
  test('the editors mark changes and findings as you type, and the output can be copied', async t => {
    const page = await site.open(t)
    await browsers(page).fill('safari 15')
    const removed = ', (-o-min-device-pixel-ratio: 2/1)'
    await type(page, `${rule(QUERY + removed)}\n/* é */ @media (max-resolution: 2) {}`)
    assert.equal(await summary(page), '1 problem, 1 change')
    assert.equal(await output(page).locator('ins').textContent(), PREFIXED.replace(QUERY, ''))
    assert.equal(await input(page).locator('del').textContent(), removed)
    const underlined = input(page).locator('.cm-lintRange-warning')
    assert.equal((await underlined.allTextContents()).join(''), '(max-resolution: 2)')
    await underlined.first().hover()
    await shows(page.locator('.cm-tooltip'), 'needs a unit')
    assert.doesNotMatch(await textOf(page, 'body'), /`/)
    await press(page, 'Copy')
    assert.equal(await clipboard(page), `${rule(PREFIXED)}\n/* é */ @media (max-resolution: 2) {}`)
  })

  test('next and previous lead to each place in both editors', async t => {
    const page = await site.open(t)
    await browsers(page).fill('safari 15')
    const filler = '\nb {}'.repeat(200)
    await paste(page, `${rule(QUERY)}${filler}\n${GAP}${filler}`)
    assert.equal(await summary(page), '1 gap, 1 change')
    await press(page, 'Next')
    await Promise.all([markIsInView(page, 'input'), markIsInView(page, 'output')])
    assert.match(await marked(input(page)), /767px/)
    assert.equal(await marked(output(page)), await marked(input(page)))
    assert.match(await textOf(page, '#entries [aria-current]'), /Line 202/)

    await press(page, 'Previous')
    await Promise.all([markIsInView(page, 'input'), markIsInView(page, 'output')])
    assert.equal(await textOf(page, '#position'), '3 of 3')
    assert.deepEqual([await marked(input(page)), await marked(output(page))], [QUERY, PREFIXED])
  })

  test('each finding and change has a button that edits the input, as one step to undo', async t => {
    const page = await site.open(t)
    await browsers(page).fill('safari 15')
    await type(page, `${GAP}\n${rule(QUERY)}`)
    await press(page, 'Fix line 1')
    await press(page, 'Apply line 3')
    assert.equal(await input(page).innerText(), `${GAP.replace('767px', '767.98px')}\n${rule(PREFIXED)}`)
    assert.equal(await summary(page), 'No findings, no changes')
    await input(page).press('ControlOrMeta+z')
    assert.equal(await summary(page), '1 change')
  })

  test('a switch that is off hides no browser that gets the stylesheet wrong', async t => {
    const page = await site.open(t)
    await choose(page, 'A minifier’s output on iOS 15')
    assert.equal(await summary(page), '2 changes')
    await shows(output(page), '@media (min-width:')
    await toggle(page, "queries: 'all'")
    assert.equal(await summary(page), '2 problems')
    assert.match(await textOf(page, '#verdict'), /^On .*iOS 15.* never applies\.$/)
    await press(page, "Turn on queries: 'all'")
    await toggle(page, 'add')
    assert.equal(await summary(page), '2 problems')
  })

  test('remove and modernize change the output', async t => {
    const page = await site.open(t)
    await browsers(page).fill('chrome 140')
    await type(page, rule(PREFIXED))
    assert.equal(await output(page).innerText(), rule(QUERY))
    await toggle(page, 'remove')
    assert.equal(await output(page).innerText(), rule(PREFIXED))
    await type(page, rule('(min-device-pixel-ratio: 2)'))
    await toggle(page, 'modernize')
    assert.equal(await output(page).innerText(), rule(QUERY))
  })

  test('the breakpoints are drawn, with each gap and overlap and its witness', async t => {
    const page = await site.open(t)
    const more = ['(max-width: 600px)', '(min-width: 600px)', '(max-width: 991.98px)', '(min-width: 62em)']
    await type(page, [GAP, ...more.map(rule)].join('\n'))
    const picture = page.locator('#breakpoints')
    assert.equal(await summary(page), '1 gap, 1 overlap')
    assert.deepEqual(await tracks(picture), [
      'width ≤ 600px, ≥ 600px',
      'width ≤ 767px, ≥ 768px',
      'width ≤ 991.98px, ≥ 992px'
    ])
    assert.deepEqual(await picture.locator('.badge').allInnerTexts(), ['✕ overlap', '✕ gap'])
    await press(picture, '≤ 767px')
    assert.match(await textOf(page, '#advice'), /(?=.*125%)(?=.*959 pixels).*767.2px/)
    await press(page, 'Turn on closeGaps')
    assert.equal(await summary(page), '1 closed gap, 1 overlap, 1 change')
    await shows(output(page), '767.98px')
  })

  test('every finding of a long list can be opened', async t => {
    const page = await site.open(t)
    await paste(page, Array.from({ length: 30 }, (_, index) => rule(`(min-resolution: ${index + 1})`)).join('\n'))
    await press(page, 'Show 18 more')
    assert.equal(await page.locator('#entries .place').count(), 30)
  })

  test('both editors have search', async t => {
    const page = await site.open(t)
    const find = async (side, text) => {
      await press(page, `Find in the ${side}`)
      await page.keyboard.type(text)
      await page.keyboard.press('Enter')
      await shows(page.locator(`#${side} .cm-searchMatch-selected`), text)
    }
    await find('input', 'background')
    await find('output', '192')
  })

  for (const name of ['bulma.css', 'bulma.min.css']) {
    test(`${name} is opened, its gaps are found and closed, and the result is downloaded`, async t => {
      const css = read(root, 'node_modules/bulma/css', name)
      const page = await site.open(t)
      await openFile(page, name, css)
      assert.match(await summary(page), /^5 gaps/)
      await press(page, 'Previous')
      await Promise.all([markIsInView(page, 'input'), markIsInView(page, 'output')])
      await toggle(page, 'closeGaps')
      await press(page, 'Fix all')
      assert.equal(await summary(page), '1 gap, 1 note')
      assert.match(await textOf(page, '#entries'), /^Gap.*container.*Skipped by a target.*@container/is)
      const closed = css.replace(/@media[^{]*/g, head => head.replace(/(max-width: ?\d+)px/g, '$1.98px'))
      const [downloadedName, result] = await downloaded(page)
      assert.equal(downloadedName, name)
      assert.ok(result === closed, 'only the upper bounds have changed')
    })
  }

  test('a pasted megabyte can be edited, and only what is in view is drawn', async t => {
    const page = await site.open(t)
    await paste(page, `${rule(QUERY)}\n${'b { color: blue }\n'.repeat(9)}`.repeat(4700))
    await page.keyboard.type('@media (resolution>3x){}')
    await shows(page.locator('#query'), '(resolution>3x)')
    await shows(output(page), '3.00001dppx')
    assert.equal(await summary(page), '4,701 changes')
    assert.ok((await page.locator('*').count()) < 4000)
    assert.ok((await downloaded(page))[1].endsWith('3.00001dppx), (resolution>3x){}'))
  })

  test('typed text stays text', async t => {
    const page = await site.open(t)
    const markup = '<img src=x id=made>'
    await type(page, `@media (-webkit-a: "${markup}") and ${QUERY} {}`)
    for (const id of ['query', 'verdict', 'groups', 'fallbacks', 'entries']) await shows(page.locator(`#${id}`), markup)
    await type(page, `a { background: image-set("${markup}" 1x) }`)
    await input(page).press('Home')
    await input(page).getByText('background').click()
    await shows(page.locator('#groups'), '<img src=x')
    await openFile(page, `${markup}.css`, `@media (min-resolution: "${markup}") {}`)
    for (const id of ['advice', 'tabs', 'entries']) await shows(page.locator(`#${id}`), markup)
    assert.equal(await page.locator('#made').count(), 0)
    await browsers(page).fill(markup)
    await shows(page.locator('#browsers-error'), markup)
  })
})
