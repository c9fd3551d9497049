// The findings of the lint and the warnings of the rewrite, each with whether the output still has its fault.
import type { Location, PrefixedFile, SiteFinding, TextFile } from 'resolution-prefixer/browser'
import type { Entry } from './entries.js'
import type { Handover } from './handover.js'
import type { SiteFunctions } from './readers.js'
import { type Place, spanFinder, touches } from './spans.js'
import { type Choices, type Switch, optionsOf } from './state.js'

interface RewrittenSite {
  handed: Handover[]
  prefixed: PrefixedFile[]
}

/** The switches change only the output. One that is off must hide neither a browser that goes wrong, nor a fix. */
export function lintOptionsOf(choices: Choices) {
  const everything = { add: true, allQueries: true, imageSet: true, closeGaps: false }
  return { ...optionsOf({ ...choices, ...everything }), scripts: true }
}

const keyOf = ({ file, line, column, code }: SiteFinding) => `${code} ${line}:${column} ${file}`
const isMissingFallback = ({ code }: SiteFinding) => code === 'missing-fallback'
/** It comes last, so that it hides no bug. */
const isNote = ({ code }: SiteFinding) => code === 'unsupported-css'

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
function placers(handed: Handover[]) {
  const byPath = new Map(
    handed.map((own, index) => [own.file.path, { ...own, index, spanOf: spanFinder(own.file.text) }])
  )
  function fileAt(path: string) {
    const found = byPath.get(path)
    if (!found) throw new RangeError(`There is no file ${path}.`)
    return found
  }
  return {
    placeOf: (location: Location & { file: string }): Place => {
      const { index, toEditor, spanOf } = fileAt(location.file)
      return { ...toEditor(spanOf(location)), file: index }
    },
    quoteOf: (finding: SiteFinding): string => {
      const { file, spanOf } = fileAt(finding.file)
      const { start, end } = spanOf(finding)
      return file.text.slice(start, end)
    }
  }
}

/** The switches that must all be on for the output to fix a finding that has a fix. */
function switchesFor({ code }: SiteFinding, quote: string): Switch[] {
  if (code === 'breakpoint-gap') return ['closeGaps', 'scripts']
  if (code === 'missing-fallback') return ['add', /image-set\(/i.test(quote) ? 'imageSet' : 'allQueries', 'scripts']
  return []
}

export function findingsOf(functions: SiteFunctions, { handed, prefixed }: RewrittenSite, choices: Choices) {
  const site = handed.map(({ file }) => file)
  const { findings, unchecked } = lint(functions, site, choices)
  const known = new Set(findings.map(keyOf))
  const warnings = prefixed.flatMap(({ path, warnings }) => warnings.map(one => ({ ...one, file: path, related: [] })))
  const { placeOf, quoteOf } = placers(handed)
  const closings = prefixed.flatMap(({ path, changes = [] }) =>
    changes.filter(({ steps }) => steps.includes('close-gap')).map(change => ({ ...change, file: path }))
  )

  function toEntry(finding: SiteFinding): Entry {
    const { code, message, related, pair, browsers } = finding
    const fix = finding.fix?.length ? finding.fix : undefined
    const isClosed = fix?.every(edit => closings.some(closing => touches(closing, edit))) === true
    const isFixed = code === 'breakpoint-gap' && isClosed
    const remedy = fix && !isFixed ? switchesFor(finding, quoteOf(finding)).find(name => !choices[name]) : undefined
    const others = related.map(placeOf)
    const rivals = others.filter((_, index) => !related[index]?.isRepeat)
    return { kind: code, message, places: [placeOf(finding), ...others], rivals, browsers, fix, pair, isFixed, remedy }
  }
  const all = [...findings, ...warnings.filter(one => !known.has(keyOf(one)))]
  return { findings: all.sort((a, b) => Number(isNote(a)) - Number(isNote(b))).map(toEntry), unchecked }
}
