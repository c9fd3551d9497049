// The verdict, the list and the pictures tell one truth.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { PREFIXED, QUERY, rule } from '../support/fixtures.js'
import { SCREENS, input, linesOf, linkTo, output, paste, press, site, skip, summary, textOf } from './harness.js'
import { browsers, choose, loaded, showTab, shows, toggle, tone, type, tracks, verdict } from './harness.js'

const isShown = (page, selector) => page.locator(selector).isVisible()
const utility = width => `.flex {\n  @media (width >= ${width}) {\n    display: flex;\n  }\n}`
const wholePage = page => textOf(page, 'main')

for (const [where, screen] of Object.entries(SCREENS)) {
  describe(`the verdict, ${where}`, { skip }, () => {
    async function pasted(t, text, choices) {
      const page = await site.open(t, { screen, hash: linkTo('', choices) })
      await paste(page, text)
      return page
    }

    test('pasted markup gets its fallback', async t => {
      const page = await pasted(t, `<img sizes="${QUERY} 50vw, 100vw">`)
      assert.equal(
        await linesOf(output(page)),
        `<img sizes="(-webkit-min-device-pixel-ratio: 2) 50vw, ${QUERY} 50vw, 100vw">`
      )
      assert.match(await verdict(page), /^On iOS 15.* The output fixes it/)
    })

    test('a width with no unit is wrong, beside a density that is fixed', async t => {
      const page = await pasted(t, `@media ${QUERY} and (min-width: 768)`)
      assert.equal(await tone(page), 'bad')
      assert.match(await textOf(page, '#advice'), /unit.*768px/)
    })

    test('a query after a Sass comment is seen', async t => {
      const page = await pasted(t, `// Sharp screens\n${rule(QUERY)}`)
      assert.equal(await linesOf(output(page)), `// Sharp screens\n${rule(PREFIXED)}`)
      assert.match(await verdict(page), /^On iOS 15.* this rule never applies/)
    })

    test('nesting that a target cannot read is not called fixed', async t => {
      const page = await pasted(t, ['48rem', '64rem'].map(utility).join('\n'))
      assert.equal(await tone(page), 'bad')
      assert.match(await textOf(page, '#verdict-card'), /iOS 15.*nest|nest.*iOS 15/is)
      assert.doesNotMatch(await wholePage(page), /\bfix(es|ed)/)
    })

    test('an @import that stays, a rule with a finding and a hack get what the list says', async t => {
      const stays = `@import url(a.css) layer(b) ${QUERY};`
      const page = await pasted(t, stays, { browsers: 'ios 15, ie 11' })
      assert.equal(await linesOf(output(page)), stays)
      assert.equal(await tone(page), 'bad')
      assert.equal(
        `${await verdict(page)} ${await textOf(page, '#advice')}`,
        await page.locator('#entries p').first().innerText()
      )
      assert.doesNotMatch(await wholePage(page), /\bfix(es|ed)/)

      await paste(page, rule('(min-width: 900px) and (max-width: 600px)'))
      assert.deepEqual([await tone(page), await verdict(page)], ['bad', 'This query never applies.'])

      await paste(page, rule('not all and (min-resolution: 0.001dpcm)'))
      assert.deepEqual([await summary(page), await tone(page)], ['No findings, no changes', 'plain'])
      assert.match(await verdict(page), /on purpose/)
      assert.doesNotMatch(await wholePage(page), /still wrong/)
    })

    test('a rule that is right is not green while another is wrong', async t => {
      const page = await pasted(t, `${rule('(min-widht: 600px)')}\n${rule(QUERY)}`)
      assert.match(await textOf(page, '#verdict-card'), /fixes it.*Elsewhere: 1 problem/s)
      assert.equal(await tone(page), 'plain')
      await press(page, 'Go there')
      assert.equal(await tone(page), 'bad')
      await press(page, 'Fix line 1')
      assert.equal(await tone(page), 'good')
    })

    test('Fix all closes a gap in range syntax for an old target in one press', async t => {
      for (const allQueries of [true, false]) {
        const page = await pasted(t, `${rule('(width <= 767px)')}\n${rule('(width >= 768px)')}`, {
          allQueries,
          closeGaps: true
        })
        await press(page, 'Fix all')
        const lists = ['(max-width: 767.98px), (width <= 767.98px)', '(min-width: 768px), (width >= 768px)']
        assert.equal(await linesOf(input(page)), lists.map(rule).join('\n'))
        assert.equal(await summary(page), 'No findings, no changes')
      }
    })

    test('two strict bounds are drawn as a gap of one size', async t => {
      const page = await pasted(t, `${rule('(width < 768px)')}\n${rule('(width > 768px)')}`, { browsers: 'ios 18' })
      const picture = page.locator('#breakpoints')
      assert.deepEqual(await tracks(picture), ['width < 768px, > 768px'])
      assert.equal(await picture.locator('.badge').innerText(), '✕ gap')
      assert.equal(await verdict(page), 'At a width of exactly 768px, the rules of neither side apply.')
    })

    test('a rule that tests only width gets the width picture, and no ratio slider', async t => {
      const page = await pasted(t, `${rule('(min-width: 320px)')}\n${rule('(width >= 640px)')}`)
      assert.match(await verdict(page), /^On iOS 15\S*( to \S+)? this rule never applies\. The output fixes it\.$/)
      assert.equal(await isShown(page, '#ratio'), false)
      assert.deepEqual(await tracks(page.locator('#seams .at-cursor')), ['width ≥ 640px'])
    })

    test('long file names in image-set() are told apart', async t => {
      const file = ratio =>
        `url(https://cdn.test/assets/images/campaigns/winter/landing/hero-banner-wide-${ratio}.webp)`
      const page = await pasted(t, `a { background: image-set(${file('1x')} 1x, ${file('2x')} 2x) }`, {
        browsers: 'chrome 109'
      })
      await press(page, 'Next')
      const labels = page.locator('.after .file, .after .answer')
      assert.deepEqual(await labels.allInnerTexts(), ['…e-1x.webp', '…e-2x.webp', '…e-2x.webp'])
      assert.ok(await labels.last().evaluate(label => label.scrollWidth <= label.clientWidth))
    })
  })
}

describe('the verdict says what a visitor sees', { skip }, () => {
  const moveTo = (page, text) => input(page).getByText(text, { exact: true }).first().click()

  test('of the rule that wins, what it overrides', async t => {
    const css =
      '@media (max-width: 600px) {\n  .nav { padding: 0; margin: 1px }\n}\n.other { top: 0 }\n.nav { padding: 1rem; margin: 2px }\n'
    const page = await site.open(t, { hash: linkTo(css) })
    const wins = 'This overrides padding: 0 under (max-width: 600px), so visitors get padding: 1rem there too.'
    for (const [target, expected] of [
      [input(page).getByText('nav').last(), wins],
      [input(page).getByText('margin').first(), 'This never takes effect, as another rule always wins.'],
      [input(page).getByText('padding').last(), wins],
      [input(page).getByText('other'), 'There is no media query at the cursor.']
    ]) {
      await target.click()
      await shows(page.locator('#verdict'), expected)
    }

    await type(page, '<img srcset="a.png 1w" sizes="(min-width: 400px) 50vw, (min-width: 800px) 25vw, 100vw">')
    await press(page, 'Next')
    assert.match(await verdict(page), /^This never takes effect/)
    await press(page, 'Next')
    assert.match(await verdict(page), /^This comes first and matches wherever \(min-width: 800px\) 25vw would/)
  })

  test('of what a target skips, that it is not fixed there', async t => {
    const image = 'background: image-set("a.png" 1x, "b.png" 2x)'
    const page = await site.open(t, { hash: linkTo('') })
    for (const [target, name, css, cursor] of [
      ['chrome 109', 'Chrome 109', `a { & b { ${image} } }`, 'background'],
      ['ios 15', 'iOS 15', `@layer a { b { ${image} } }`, 'background'],
      ['ios 15', 'iOS 15', '@container (min-width: 400px) { a { top: 0 } }', 'top'],
      ['ios 15', 'iOS 15', `@import url(a.css) layer(b) ${QUERY};`],
      ['ios 15', 'iOS 15', '@import url(a.css) layer(b);'],
      ['ios 15', 'iOS 15', `@layer a { ${rule(QUERY)} }`]
    ]) {
      await browsers(page).fill(target)
      await type(page, css)
      if (cursor) await moveTo(page, cursor)
      assert.equal(await tone(page), 'bad', css)
      assert.ok((await verdict(page)).includes(name), css)
      assert.doesNotMatch(await wholePage(page), /\bfix(es|ed)|was right/, css)
    }
  })

  test('of two spellings, of `rem`, of a fraction and of a script, the cause', async t => {
    const page = await site.open(t, {
      hash: linkTo(rule('(-webkit-min-device-pixel-ratio: 1.5), (min-resolution: 240dpi)'))
    })
    assert.match(await verdict(page), /spellings.* disagree/)
    assert.doesNotMatch(await wholePage(page), /browsers disagree/i)

    await type(page, rule('(min-width: 48rem)'))
    assert.match(await verdict(page), /^On iOS 15.* rem in a query follows the page’s own font size.* wrong width/)
    assert.match(await textOf(page, '#advice'), /62.5%.* 480px, and not 768px/)
    await toggle(page, 'add')
    assert.match(await verdict(page), /^On iOS 15.* rem in a query.* wrong width\.$/)
    await press(page, 'Turn on add')
    await type(page, '<img srcset="a.png 1w" sizes="(min-width: 48rem) 50vw, 100vw">')
    await shows(page.locator('#verdict'), /rem in a query.* this image changes size at the wrong width/)
    await type(page, rule('(min-width: 768.02px)'))
    assert.match(await verdict(page), /^On iOS 15.* 768.02px is cut to a whole pixel.* 768px/)

    await choose(page, 'A small site')
    await showTab(page, 'sidebar.js')
    await loaded(page)
    await input(page).getByText('1200px').click()
    await shows(page.locator('#verdict'), /1200px.*\.sidebar/)
  })

  test('of a `@custom-media`, that only the build makes it a rule', async t => {
    const page = await site.open(t, { hash: linkTo('@custom-media --wide (width >= 400px);') })
    assert.match(await verdict(page), /not checked: it only defines a name/)
  })

  test('a change is needed by the very browsers whose lines were wrong', async t => {
    const page = await site.open(t)
    for (const [name, needing] of [
      ['A negated query', ['Opera Mini', 'iOS 15.0 to 15.8']],
      ['An old mixin to modernize', ['KaiOS 2.5', 'Opera Mini']]
    ]) {
      await choose(page, name)
      const fixed = page.locator('.group h3', { hasText: 'fixed' }).locator('> :first-child')
      assert.deepEqual((await fixed.allInnerTexts()).sort(), needing)
      const [, listed] = /Needed by (.*)\.$/.exec(await textOf(page, '#entries p'))
      assert.deepEqual(listed.split(' and ').sort(), needing)
    }
  })
})
