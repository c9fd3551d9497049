// The findings of the lint and the warnings of the rewrite, each with whether the output still has its fault.
import type { Change, Edit, Location, SiteFinding, TextFile } from 'resolution-prefixer/browser'
import type { Wrapped } from './bare-query.js'
import type { Entry } from './entries.js'
import type { SiteFunctions } from './readers.js'
import { type Place, spanFinder, touches } from './spans.js'
import { type Choices, type Switch, optionsOf } from './state.js'

interface RewrittenSite {
  wrapped: Wrapped[]
  files: (TextFile & { changes: Change[] })[]
  warnings: SiteFinding[]
}

/** The switches change only the output. One that is off must hide neither a browser that goes wrong, nor a fix. */
export function lintOptionsOf(choices: Choices) {
  const everything = { add: true, allQueries: true, imageSet: true, closeGaps: false }
  return { ...optionsOf({ ...choices, ...everything }), scripts: true }
}

const keyOf = ({ file, line, column, code }: SiteFinding) => `${code} ${line}:${column} ${file}`
const isMissingFallback = ({ code }: SiteFinding) => code === 'missing-fallback'

/** What the list of changes does not already say. */
function lint({ lintSite }: SiteFunctions, site: TextFile[], choices: Choices) {
  const { findings, unchecked } = lintSite(site, lintOptionsOf(choices))
  const mayBeAdded = choices.add && findings.some(isMissingFallback)
  const asChosen = mayBeAdded ? lintSite(site, { ...optionsOf(choices), scripts: choices.scripts }).findings : []
  const added = new Map(asChosen.filter(one => isMissingFallback(one) && one.fix).map(one => [keyOf(one), one.message]))
  const isListed = (one: SiteFinding) => one.code !== 'legacy-prefix' && added.get(keyOf(one)) !== one.message
  return { findings: findings.filter(isListed), unchecked }
}

/** Turns the package's paths, lines and columns into places in the editors. */
function placers(wrapped: Wrapped[]) {
  const byPath = new Map(
    wrapped.map(({ file, toTyped }, index) => [file.path, { index, toTyped, spanOf: spanFinder(file.text) }])
  )
  function fileAt(path: string) {
    const found = byPath.get(path)
    if (!found) throw new RangeError(`There is no file ${path}.`)
    return found
  }
  return {
    placeOf: (location: Location & { file: string }): Place => {
      const { index, toTyped, spanOf } = fileAt(location.file)
      return { ...toTyped(spanOf(location)), file: index }
    },
    editOf: (edit: Edit & { file: string }) => {
      const { index, toTyped } = fileAt(edit.file)
      return { ...toTyped(edit), file: index }
    }
  }
}

/** The switches that must all be on for the output to fix a finding that has a fix. */
function switchesFor({ code }: SiteFinding, quote: string): Switch[] {
  if (code === 'breakpoint-gap') return ['closeGaps', 'scripts']
  if (code === 'missing-fallback') return ['add', /image-set\(/i.test(quote) ? 'imageSet' : 'allQueries', 'scripts']
  return []
}

export function findingsOf(functions: SiteFunctions, { wrapped, files, warnings }: RewrittenSite, choices: Choices) {
  const site = wrapped.map(({ file }) => file)
  const { findings, unchecked } = lint(functions, site, choices)
  const known = new Set(findings.map(keyOf))
  const { placeOf, editOf } = placers(wrapped)
  const closings = files.flatMap(({ changes }, file) =>
    changes.filter(({ steps }) => steps.includes('close-gap')).map(({ start, end }) => ({ file, start, end }))
  )

  function toEntry(finding: SiteFinding): Entry {
    const { code, message, related, pair } = finding
    const place = placeOf(finding)
    const fix = finding.fix?.length ? finding.fix.map(editOf) : undefined
    const isClosed = (edit: Place) => closings.some(closing => touches(closing, edit))
    const isFixed = code === 'breakpoint-gap' && fix !== undefined && fix.every(isClosed)
    const quote = files[place.file]?.text.slice(place.start, place.end) ?? ''
    const remedy = fix && !isFixed ? switchesFor(finding, quote).find(name => !choices[name]) : undefined
    return { kind: code, message, places: [place, ...related.map(placeOf)], fix, pair, isFixed, remedy }
  }
  return { findings: [...findings, ...warnings.filter(one => !known.has(keyOf(one)))].map(toEntry), unchecked }
}
