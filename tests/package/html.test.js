import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { parse } from 'parse5'
import { prefixQuery } from 'resolution-prefixer'
import { prefixHtml } from 'resolution-prefixer/html'
import { PREFIXED, QUERY, SAFARI, codes, pointedAt, root, rule } from '../support/fixtures.js'
import { seeded } from '../support/random.js'

const rewritten = (html, options) => prefixHtml(html, { ...SAFARI, ...options }).html

function assertPrefixed(page, options) {
  assert.deepEqual(prefixHtml(page(QUERY), { ...SAFARI, ...options }), { html: page(PREFIXED), warnings: [] })
  assert.equal(rewritten(page(PREFIXED), options), page(PREFIXED))
}

test('media attributes and style elements are rewritten, and every other byte stays', () => {
  const page =
    list => `\uFEFF<!DOCTYPE html>\r\n<META name=theme-color MEDIA = '${list}'><link media="${list}"rel=stylesheet>
    <style media="${list}"><!--\r\n${rule(list)} --></style><style></style><p title=&amp>é😀<table><tr><link media="${list}">
    <picture><source media="${list}"/></picture><template><style>${rule(list)}</style></template>
    <noscript><link media="${list}"></noscript><svg><style><![CDATA[${rule(list)}]]></style></svg><style>${rule(list)}`
  assert.equal(rewritten(page(QUERY)), page(PREFIXED))
  assert.equal(rewritten(page(PREFIXED)), page(PREFIXED))
})

test('text that only looks like a list is left alone', () => {
  const link = `<link media="${QUERY}">`
  const html = `<!-- ${link} --><script>'${link}'</script><textarea>${link}</textarea><a media="${QUERY}"></a><link media data-media="${QUERY}">
    <style type="text/less">${rule(QUERY)}</style><pre>${rule(QUERY)}</pre>`
  assert.equal(rewritten(html), html)
})

test('quoting stays valid, and character references stay as written', () => {
  assert.equal(
    rewritten('<link media=(min-resolution:2x)>'),
    '<link media="(-webkit-min-device-pixel-ratio:2), (min-resolution:2x)">'
  )
  assert.equal(rewritten('<link media=print>'), '<link media=print>')
  assert.equal(
    rewritten('<link media="print,&#32;(resolution &gt;= 2x)">'),
    '<link media="print,&#32;(-webkit-min-device-pixel-ratio: 2), (resolution &gt;= 2x)">'
  )
  assert.equal(
    rewritten(`<link media="(a: &quot;&amp;&euro;&quot;) and ${QUERY}">`),
    `<link media="(a: &#34;&#38;&#8364;&#34;) and (-webkit-min-device-pixel-ratio: 2), (a: &quot;&amp;&euro;&quot;) and ${QUERY}">`
  )
  assert.equal(
    rewritten('<svg><style>@media (resolution &lt;= 2x) {}</style>'),
    '<svg><style>@media (-webkit-max-device-pixel-ratio: 2), (resolution &lt;= 2x) {}</style>'
  )
})

test('warnings point into the page', () => {
  const html =
    '<p>é\r\n<link media="(width &gt; 1px) and (min-resolution: 2)">\n<style>a{}\n@media (max-resolution: 3) {}</style>'
  assert.deepEqual(
    prefixHtml(html, SAFARI).warnings.map(warning => pointedAt(html, warning)),
    ['(min-resolution: 2)', '(max-resolution: 3)']
  )
})

const FOUND = {
  'a source inside an option': list => `<select><option><picture><source media="${list}"></picture></select>`,
  'a conditional comment': list => `<!--[if IE]><link media="${list}"><style>${rule(list)}</style><![endif]-->`,
  'a revealed conditional comment': list => `<!--[if !IE]><!--><link media="${list}"><!--<![endif]-->`,
  srcdoc: list => `<iframe srcdoc="<link media='${list}'><style>${rule(list)}</style>"></iframe>`,
  'an encoded srcdoc': list => `<iframe srcdoc="&lt;link media=&quot;${list}&quot;&gt;"></iframe>`,
  'the first of two attributes with one name': list => `<link media="${list}" media="${QUERY}">`,
  'a style after a self-closed one in SVG': list => `<svg><style/><title/><style>${rule(list)}</style></svg>`,
  'a style whose slash HTML ignores': list => `<style/>${rule(list)}</style>`,
  'a style in another language, by its media': list => `<style type="text/less" media="${list}">${rule(QUERY)}</style>`,
  'upper case': list => `<STYLE TYPE="TEXT/CSS">${rule(list)}</STYLE >`,
  'a page that only shows template marks': list => `<code>{{</code><link media="${list}"><code>}} <% {%</code>`,
  'a script with template marks': list => `<script>a="<%",b="<?="</script><link media="${list}"><script>"%>"</script>`
}
for (const [name, page] of Object.entries(FOUND)) test(`it finds ${name}`, () => assertPrefixed(page))

test('a name may be spelled with a reference', () => {
  assert.equal(
    rewritten('<link media="(min-r&#101;solution: 2dppx)">'),
    '<link media="(-webkit-min-device-pixel-ratio: 2), (min-r&#101;solution: 2dppx)">'
  )
})

test('new quotes inside srcdoc are escaped', () => {
  assert.equal(
    rewritten('<iframe srcdoc="<link media=(min-resolution:2x)>">'),
    '<iframe srcdoc="<link media=&#34;(-webkit-min-device-pixel-ratio:2), (min-resolution:2x)&#34;>">'
  )
})

test('a style is raw text again wherever SVG ends', () => {
  const style = list => `<style>@media ${list} {}</style>`
  const [before, after] = [
    'not all and (min-resolution: 2x)',
    '(-webkit-max-device-pixel-ratio: 1.99999), (resolution < 2x)'
  ]
  for (const start of ['<svg/>', '<svg><g></svg>', '<div><svg><g></div>', '<svg><p>', '<svg><foreignObject>']) {
    assert.equal(rewritten(start + style(before)), start + style(after))
  }
  for (const start of ['<svg>', '<svg><svg></svg>', '<svg><foreignObject><p></p></foreignObject>']) {
    assert.equal(rewritten(start + style(before)), start + style(after.replace('<', '&#60;')))
  }
})

test('sizes and imagesizes gain entries, and keep auto and lengths with commas', () => {
  const page = sizes =>
    `<img sizes="${sizes}"><source SIZES='${sizes}'><link rel=preload imagesizes="${sizes}">
    <link rel=icon sizes="${QUERY} 1px"><p sizes="${QUERY} 1px">`
  const before = 'auto, (min-resolution: 3dppx) min(67vw, 600px), 100vw'
  const after =
    'auto, (-webkit-min-device-pixel-ratio: 3) min(67vw, 600px), (min-resolution: 3dppx) min(67vw, 600px), 100vw'
  assert.equal(rewritten(page(before)), page(after))
  assert.equal(rewritten(page(after)), page(after))
})

test('with imageSet, a style attribute gets fallbacks that keep its quoting', () => {
  const options = { overrideBrowserslist: 'chrome 109', imageSet: true }
  const declaration = 'background:image-set(&quot;a.png&quot; 96dpi, &quot;b.png&quot; 192dpi)'
  const page = `<div style="color:red;${declaration}"></div>`
  const html = rewritten(page, options)
  const [style, ...others] = elementsOf(html).find(({ tagName }) => tagName === 'div').attrs
  assert.match(style.value, /^color:red;background:-webkit-image-set\(url\("a.png"\) 1x, ?url\("b.png"\) 2x\);/)
  assert.deepEqual(others, [])
  assert.ok(html.endsWith(`${declaration}"></div>`))
  assert.equal(rewritten(html, options), html)
  assert.equal(rewritten(page, { ...options, imageSet: false }), page)
})

test('closeGaps sees the styles and the attributes of a page together', () => {
  const page = width => `<link media="(max-width: ${width}px)"><style>${rule('(min-width: 768px)')}</style>`
  assert.equal(rewritten(page(767), { closeGaps: true }), page(767.98))
})

test('documents inside documents have a limit, and a warning', () => {
  const html = `${'<!--[if IE]>'.repeat(50_000)}<link media="${QUERY}">`
  const result = prefixHtml(html, SAFARI)
  assert.equal(result.html, html)
  assert.deepEqual(codes(result.warnings), ['limit'])
})

test('markup past the limit is refused', () => {
  assert.throws(() => prefixHtml(' '.repeat(128 * 1024 * 1024 + 1), SAFARI), /over the limit of 128 MiB/)
})

test('50 MB of unclosed formatting elements fit in half a gigabyte', () => {
  const program = `import { prefixHtml } from 'resolution-prefixer/html'
    const options = ${JSON.stringify(SAFARI)}
    const lines = Array.from({ length: 1_600_000 }, (_, index) => '<p><font color=#' + index + '>© &#169;\\n')
    const html = lines.splice(0).join('') + '<link media="${QUERY}">'
    console.log(html.length > 50e6, prefixHtml(html, options).html.endsWith('<link media="${PREFIXED}">'))`
  const flags = ['--max-old-space-size=512', '--input-type=module', '-e', program]
  assert.equal(execFileSync(process.execPath, flags, { cwd: root, encoding: 'utf8' }), 'true true\n')
})

function elementsOf(html) {
  const descend = node => [node, ...((node.content ?? node).childNodes ?? []).flatMap(descend)]
  return descend(parse(html, { scriptingEnabled: false })).filter(node => node.tagName)
}

test('in random tag soup, exactly the lists that parse5 sees are rewritten', () => {
  const { below, pick } = seeded(9)
  const fragments = [
    ...[`<link media="${QUERY}">`, `<SOURCE media='${QUERY}'/>`, `<meta\nmedia=(resolution&gt;1x) a>`],
    ...['<p>', '</p>', '<div>', '</div>', '<!--', '-->', '--!>', '<!-->', '<!a>', '</ a>', '<?a>', '<', '>', '"', "'"],
    ...['<a b="', "<a b='", '<a b=', '<a /', '&', '&amp', '\r\n', '<noscript>', '<template>', '</template>'],
    ...['title', 'textarea', 'xmp', 'iframe', 'style'].flatMap(name => [`<${name}>`, `<${name}/>`, `</${name} >`]),
    ...['<script></script>', `<script>'<link media="${QUERY}">'</SCRIPT>`]
  ]
  const listsOf = html =>
    elementsOf(html)
      .filter(({ tagName }) => ['link', 'source', 'meta'].includes(tagName))
      .flatMap(({ attrs }) => attrs.filter(({ name }) => name === 'media').map(({ value }) => value))
  let lists = 0
  for (let round = 0; round < 1500; round++) {
    const html = Array.from({ length: 2 + below(8) }, () => pick(fragments)).join('') + pick(fragments.slice(0, 3))
    const before = listsOf(html)
    lists += before.length
    assert.deepEqual(
      listsOf(rewritten(html)),
      before.map(list => prefixQuery(list, SAFARI).query),
      html
    )
    if (before.length === 0) assert.equal(rewritten(html), html)
  }
  assert.ok(lists > 500)
})
