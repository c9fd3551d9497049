import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prefixHtml } from 'resolution-prefixer/html'
import { PREFIXED, QUERY, SAFARI, codes, pointedAt, rule } from '../support/fixtures.js'

const run = (from, html, options) => prefixHtml(html, { ...SAFARI, from, ...options })

const BARE = '<link media=(min-resolution:2x)>'

/** The file name, and the file with a list wherever one is to be rewritten. */
const FOUND = [
  ['a.vue', list => `<template><textarea/><title/></template>\n<style scoped>${rule(list)}</style>`],
  ['a.vue', list => `<template><source :media="'${QUERY}'" media="${list}" @load="a = '{'"/></template>`],
  ['a.vue', list => `<template><p title="{">It is 5"</p></template> <style>${rule(list)}</style>`],
  ['a.vue', list => `<template><p>{</p></template>\n<style>${rule(list)}</style><docs>}</docs>`],
  ['a.vue', list => `<style lang="scss">// it's retina\n${rule(list)}</style><style lang="stylus">${rule(QUERY)}`],
  ['a.vue', list => `<style lang="sass">\na\n  @media ${list}\n    color: red\n</style>`],
  [
    'a.svelte',
    list => `<script>let a = '{<style>'</script>{#if a<b}<source on:load={() => a > "}"} media="${list}">{/if}`
  ],
  ['a.svelte', list => `<svelte:head><link {...rest} media="{first}, ${list}" /></svelte:head>`],
  ['a.astro', list => `---\nconst a = b <textarea\n---\n{a && <p>It's</p>}<Source media="${list}" />`],
  ['a.php', list => `<link href="<?= url("a>b") ?>" <?php if ($a->b): ?>media="${list}"<?php endif ?>>`],
  ['a.php', list => `<?php // don't ?><link media="${list}"><?php echo '<textarea>' ?><style>${rule(list)}</style>`],
  ['a.php', list => `<style><?php include 'a.css' ?>\n@media ${list} { a { color: <?= $a["}"] ?> } }</style>`],
  ['a.html', list => `<link href="{{ url("a") }}" {% if a > b %}media="${list}"{% endif %}>`],
  ['a.html', list => `<link href="<%= path "a" %>" media="<%= first %>, ${list}"><style>@media print{#a{}}</style>`]
]
for (const [from, file] of FOUND) {
  test(`${from}: ${JSON.stringify(file('…'))}`, () => {
    assert.deepEqual(run(from, file(QUERY)), { html: file(PREFIXED), warnings: [] })
  })
}

test('a component may hand sizes on', () => {
  assert.equal(
    run('a.astro', `<Image sizes="${QUERY} 5vw" />`).html,
    `<Image sizes="(-webkit-min-device-pixel-ratio: 2) 5vw, ${QUERY} 5vw" />`
  )
})

const CODE = [
  ['a.php', `<?php if ($a > 1) echo "${BARE}"; ?>`],
  ['a.php', `<?php echo "?> ${BARE}"; ?>`],
  ['a.php', `<?php /* ?> */ $a = '\\'?>${BARE}';`],
  ['a.php', `<?PHP $a = <<<HTML\nit's ?> ${BARE}\nHTML;\n?>`],
  ['a.svg', `<svg><?= "?><style>${rule(QUERY)}</style>" ?></svg>`],
  ['a.html', `<%= a > b ? "${BARE}" : "" %>`],
  ['a.html', `{{ "}} ${BARE}" | safe }}`],
  ['a.html', `{% set a = '${BARE}' %}`],
  ['a.html', `{!! '${BARE}' !!}`],
  ['a.vue', `<template>{{ '${BARE}' }}</template>`],
  ['a.svelte', `{@html '${BARE}'}`],
  ['a.astro', `---\nconst a = "${BARE}"\n---\n`],
  ['a.astro', `{images.map(({ url }) => <source srcset={url} media="${QUERY}" />)}`]
]
for (const [from, file] of CODE) {
  test(`template code is never edited, and says so: ${JSON.stringify(file)}`, () => {
    const { html, warnings } = run(from, file)
    assert.equal(html, file)
    assert.deepEqual(codes(warnings), ['skipped'])
    assert.deepEqual(run(from, file, { overrideBrowserslist: 'chrome 140' }).warnings, [])
  })
}

test('a query with code in it stays, with a warning if a target needed a fallback', () => {
  for (const [from, query] of [
    ['a.php', '(min-resolution: <?= $ratio ?>dppx)'],
    ['a.html', `(min-width: {{ width }}) and ${QUERY}`],
    ['a.html', `{% if dense %}${QUERY}{% endif %}`],
    ['a.svelte', '(min-resolution: {ratio}dppx)']
  ]) {
    const file = `<source media="print, ${query}">`
    const { html, warnings } = run(from, file)
    assert.equal(html, file)
    assert.deepEqual(
      warnings.map(warning => [warning.code, pointedAt(file, warning)]),
      [['no-fallback', query]]
    )
    assert.deepEqual(run(from, file, { overrideBrowserslist: 'chrome 140' }).warnings, [])
  }
})

test('code is never copied into a fallback, and the rules around it are still rewritten', () => {
  const page = list => `<style>a { background: image-set(url(<?= $a ?>) 1x, url(b.png) 2x) } ${rule(list)}</style>`
  const { html, warnings } = run('a.php', page(QUERY), {
    overrideBrowserslist: 'safari 15, chrome 109',
    imageSet: true
  })
  assert.equal(html, page(PREFIXED))
  assert.deepEqual(codes(warnings), ['no-fallback'])

  const image = `<img sizes="${QUERY} {{ width }}px, 100vw">`
  assert.equal(run('a.html', image).html, image)
  assert.deepEqual(codes(run('a.html', image).warnings), ['no-fallback'])
})
