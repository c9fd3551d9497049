import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lintSite } from 'resolution-prefixer/site'
import { pointedAt } from '../support/fixtures.js'

const lint = (text, path = 'a.html') => lintSite([{ path, text }], { overrideBrowserslist: 'chrome 140' }).findings

const found = (text, from) => lint(text, from).map(finding => `${finding.code} ${pointedAt(text, finding)}`)

test('a candidate that changes the choice is named, with what to write', () => {
  for (const [srcset, place, advice] of [
    ['é😀.jpg 200w, a 400px', 'a 400px', /Write `400w` after/],
    ['a 1x,\r\n b 2X', 'b 2X', /Write `2x` after/],
    ['a 400 w', 'a 400 w', /Write `400w` after/],
    ['a 0w', 'a 0w', /a whole width above zero/],
    ['a 1.5w', 'a 1.5w', /a whole width/],
    ['a -1x', 'a -1x', /a density/],
    ['a 400w 2x', 'a 400w 2x', /one descriptor/],
    ['a 1x b 2x', 'a 1x b 2x', /a comma after `1x`/],
    ['my photo.jpg 2x', 'my photo.jpg 2x', /%20/],
    ['a, b 1.0x', 'b 1.0x', /`a` comes first with the same density/],
    ['a?b&amp;c 400w, b 400w', 'b 400w', /the same width/],
    ['a 400w, b 2x', 'b 2x', /among widths/],
    ['a, b 800w', 'a', /among widths/]
  ]) {
    const page = `<IMG SRCSET="${srcset}">`
    assert.deepEqual(found(page), [`invalid-srcset ${place}`])
    assert.match(lint(page)[0].message, advice)
  }
})

test('it is read wherever sizes is', () => {
  for (const [from, text] of [
    ['a.html', '<picture><source srcset="a 2X"></picture>'],
    ['a.html', '<link rel=preload imagesrcset="a 2X">'],
    ['a.html', `<iframe srcdoc="<img srcset='a 2X'>"></iframe>`],
    ['a.vue', '<template><my-image srcset="a 2X"/></template>'],
    ['a.astro', '<Image srcset="a 2X" {...rest} />'],
    ['a.jsx', 'a = <img srcSet="a 2X" />'],
    ['a.tsx', `a = <Image srcSet={'a 2X'} />`],
    ['a.js', 'html`<img srcset="a 2X">`'],
    ['a.js', `image.srcset = 'a 2X'`],
    ['a.js', `image.setAttribute('srcset', 'a 2X')`]
  ])
    assert.deepEqual(found(text, from), ['invalid-srcset a 2X'], text)
})

test('sizes needs widths, and auto needs a lazy image', () => {
  for (const [text, place, from] of [
    ['<img srcset="a, b 2x" sizes="50vw">', '50vw'],
    ['<img src=a sizes="50vw">', '50vw'],
    ['<img srcset="a 9w" sizes="AUTO, 50vw">', 'AUTO'],
    ['<picture><source srcset="a 9w" sizes=auto><img loading=eager></picture>', 'auto'],
    ['a = <img src={a} sizes="50vw" />', '50vw', 'a.jsx'],
    ['a = <img srcSet={a} sizes="auto" />', 'auto', 'a.jsx']
  ])
    assert.deepEqual(found(text, from), [`invalid-srcset ${place}`], text)
  assert.deepEqual(found('<img srcset="a 9w" sizes="(color) -5vw, 9em">'), ['invalid-query -5vw'])
  assert.deepEqual(found('<img srcset="a 9w" sizes="9em,">'), ['invalid-query 9em,'])
})

test('what is right, or is not known, passes', () => {
  for (const [text, from] of [
    ['<img srcset="a/w_400,h_300/b.jpg 400w,data:image/gif;base64,AA== 800w 600h," sizes="auto, 9em" loading=LAZY>'],
    ['<img src=a srcset="b 1x, c 1.5x, c 1.5x"><link rel=icon sizes="16x16">'],
    ['<picture><source srcset="a 9w" sizes=auto><img src=a sizes=auto loading=lazy></picture>'],
    ['<img srcset="{{ a }} {{ b }}" sizes="9em"><img src=a <?= $a ?> sizes="auto"><img srcset="@Url.Of(a, b)">'],
    ['<img srcset="data:," data-srcset="a 9w" sizes="9em"><img data-src=a sizes="9em">'],
    [`<?php echo '<img srcset="' . a() . ' 9w">' ?>`, 'a.php'],
    ['<template><img :srcset="a" :loading="b" sizes="auto"><img v-bind="a" sizes="auto"></template>', 'a.vue'],
    ['<img src=a {srcset} sizes="9em"><img srcset="{a} {b}w"><Img sizes="auto" />', 'a.svelte'],
    ['a = [<Image sizes="auto" />, <img {...a} sizes="auto" />, <img srcSet={`${a} ${b}w`} sizes="9em" />]', 'a.jsx'],
    [`help = { srcset: 'a list of images' }; html\`<img\${a} sizes="auto">\``, 'a.js']
  ])
    assert.deepEqual(found(text, from), [], text)
})

test('a source that every browser takes hides all later ones', () => {
  const picture = (first, second) => `<picture><source srcset=a ${first}><source srcset=b ${second}><img></picture>`
  for (const first of ['', 'type=image/jpeg', 'type=IMAGE/WEBP', 'media=all', 'media="(min-width: 0)"'])
    assert.deepEqual(found(picture(first, 'type=image/webp')), ['shadowed-rule source'], first)
  for (const first of ['type=image/avif', 'media=screen', 'media="(min-width: 9em)"', 'type="{{ a }}"'])
    assert.deepEqual(found(picture(first, 'type=image/webp')), [], first)
  assert.deepEqual(found(picture('type=image/webp', '')), [])
})
