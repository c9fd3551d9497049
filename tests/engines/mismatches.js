import assert from 'node:assert/strict'

/** Calls `work` once for each engine that is asked about, because several tests judge one run. */
export function oncePerEngine(work) {
  const results = {}
  return engine => (results[engine] ??= work(engine))
}

/** Fails with the shortest cases whose `actual` is not their `expected`, or if too few depend on the screen. */
export function assertNoMismatch(t, cases, { atLeast }) {
  const wrong = cases.filter(({ actual, expected }) => String(actual) !== String(expected))
  const varying = cases.filter(({ expected }) => new Set(expected).size > 1)
  t.diagnostic(`${cases.length} cases, ${varying.length} of which depend on the screen; ${wrong.length} mismatches`)
  const shortest = wrong.sort((a, b) => a.input.length - b.input.length).slice(0, 8)
  assert.ok(wrong.length === 0, `${wrong.length} mismatches. The shortest: ${JSON.stringify(shortest, null, 2)}`)
  assert.ok(varying.length >= atLeast, `only ${varying.length} cases depend on the screen, too few to show anything`)
}
