// The browser that each engine stands for.

/**
 * Safari 10.1 to 15 parses `resolution` and takes it as false. JavaFX has the same parser but evaluates the test,
 * so each bound that it would accept is put out of reach: `(min-resolution: 2dppx)` becomes `9999dppx`.
 */
function withResolutionFalse(text) {
  return text
    .replace(/(\(\s*(min-|max-)?resolution\s*:\s*)(\+?[\d.]+(?:e\d+)?)/gi, (test, start, prefix, number) => {
      if (Number(number) === 0) return test
      return start + (prefix?.toLowerCase() === 'max-' ? '0.0001' : '9999')
    })
    .replace(/\(\s*resolution\s*\)/gi, '(resolution: 9999dppx)')
}

/** `lacks` lists the image formats that the browser does not decode. */
export const BROWSERS = {
  chromium: { target: 'last 1 chrome version', isCurrent: true },
  firefox: { target: 'last 1 firefox version', isCurrent: true },
  webkitgtk: { target: 'last 1 safari version', isCurrent: true, hasWholeRatiosOnly: true },
  qtwebkit: { target: 'safari 9', lacks: ['webp', 'avif'] },
  javafx: { target: 'safari 14', lacks: ['avif'], adapt: withResolutionFalse },
  wpe: { target: 'safari 16.0', lacks: ['avif'] },
  'chromium-83': { target: 'chrome 83', lacks: ['avif'] },
  'chromium-108': { target: 'chrome 108' },
  'firefox-102': { target: 'firefox 102' }
}

export const ALL = Object.keys(BROWSERS)
export const CURRENT = ALL.filter(engine => BROWSERS[engine].isCurrent)
export const OLD = ALL.filter(engine => !BROWSERS[engine].isCurrent)

export const targetsOf = engines => engines.map(engine => BROWSERS[engine].target).join(', ')

/** Those of the ratios that the engine can run at. */
export const ratiosFor = (engine, ratios) =>
  BROWSERS[engine].hasWholeRatiosOnly ? ratios.filter(Number.isInteger) : ratios

/** The CSS or HTML to give the engine, so that it answers as its browser would answer `text`. */
export const adapted = (engine, text) => BROWSERS[engine].adapt?.(text) ?? text
