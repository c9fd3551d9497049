// What the core knows of nesting, layers and newer values, against caniuse.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import caniuse from 'caniuse-lite'
import { lintCss, prefixCss } from 'resolution-prefixer'

/**
 * The first and last version of each run that caniuse rates alike, among those with media queries.
 * @param {string} name
 */
function ratings(name) {
  const [{ stats }, queries] = [name, 'css-mediaqueries'].map(id => caniuse.feature(caniuse.features[id]))
  return Object.entries(stats).flatMap(([browser, byVersion]) =>
    caniuse.agents[browser].versions
      .filter(version => version && /^[ya]/.test(queries.stats[browser][version]))
      .map(version => ({ target: `${browser} ${version}`, rating: byVersion[version] }))
      .filter(({ rating }, index, all) => rating !== all[index - 1]?.rating || rating !== all[index + 1]?.rating)
  )
}

/** @param {string} rating */
const isUnprefixed = rating => /^[ya](?! x)/.test(rating)

for (const { name, css, reads } of [
  { name: 'css-nesting', css: 'a { @media print {} }', reads: isUnprefixed },
  { name: 'css-cascade-layers', css: '@layer a { @media print {} }', reads: isUnprefixed },
  { name: 'css-container-queries', css: '@container (width > 0) {}', reads: isUnprefixed },
  // The first note is "Does not support nested media queries".
  { name: 'css-mediaqueries', css: '@media all { @media print {} }', reads: (rating = '') => !rating.includes('#1') }
]) {
  test(`${css} gets a warning for just the browsers that skip it`, () => {
    for (const { target, rating } of ratings(name)) {
      const { warnings } = prefixCss(css, { overrideBrowserslist: target })
      assert.equal(warnings.length, reads(rating) ? 0 : 1, target)
    }
  })
}

for (const [name, property, value] of [
  ['flexbox', 'display', 'flex'],
  ['css-grid', 'display', 'grid'],
  ['css-variables', 'top', 'var(--a)'],
  ['calc', 'top', 'calc(1px + 1%)'],
  ['viewport-units', 'top', '1vw'],
  ['css-math-functions', 'top', 'clamp(0px, 1%, 9px)'],
  ['css-sticky', 'position', 'sticky'],
  ['css-rrggbbaa', 'color', '#0008'],
  ['css-unset-value', 'top', 'unset']
]) {
  test(`${value} shadows a rule only for browsers that read it`, () => {
    const css = `@media print { a { ${property}: inherit } } a { ${property}: ${value} }`
    const shadowed = ratings(name).filter(
      ({ target }) => lintCss(css, { overrideBrowserslist: target }).findings.length > 0
    )
    assert.ok(shadowed.length > 10)
    assert.deepEqual(
      shadowed.filter(({ rating }) => !isUnprefixed(rating)),
      []
    )
  })
}
