// Asks the package all that the page shows about the files, taken together.
import type { Change, Edit, Inspection, TextFile } from 'resolution-prefixer/browser'
import { wrapBareQuery } from './bare-query.js'
import { type Entry, fromChange } from './entries.js'
import { findingsOf, lintOptionsOf } from './findings.js'
import type { SiteFunctions } from './readers.js'
import { type Choices, optionsOf } from './state.js'

export interface AnalysedFile extends TextFile, Omit<Inspection, 'sites'> {
  occurrences: Inspection['sites']
  output: string
  edits: Edit[]
  changes: Change[]
}

export interface Analysis {
  choices: Choices
  files: AnalysedFile[]
  /** The findings, and then the changes. */
  entries: Entry[]
  /** How many queries contain a Sass or Less variable. */
  unchecked: number
}

const rewriteOptionsOf = (choices: Choices) => ({ ...optionsOf(choices), scripts: choices.scripts })

/** The package answers with one item for each file, in their order. */
function itemAt<Item>(items: Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`There is no file ${index}.`)
  return item
}

/** Hands the files to a function of the package that returns new texts. */
function textsFrom(given: TextFile[], run: (files: TextFile[]) => { files: TextFile[] }): string[] {
  const wrapped = given.map(wrapBareQuery)
  const { files } = run(wrapped.map(({ file }) => file))
  return wrapped.map(({ unwrap }, index) => unwrap(itemAt(files, index).text))
}

/** What the command writes. */
export function rewrite({ prefixSite }: SiteFunctions, given: TextFile[], choices: Choices): string[] {
  return textsFrom(given, files => prefixSite(files, rewriteOptionsOf(choices)))
}

/** What `--lint --write` writes. */
export function fixAll({ fixSite }: SiteFunctions, given: TextFile[], choices: Choices): string[] {
  return textsFrom(given, files => fixSite(files, { ...lintOptionsOf(choices), modernize: false }))
}

export function analyse(functions: SiteFunctions, given: TextFile[], choices: Choices): Analysis {
  const wrapped = given.map(wrapBareQuery)
  const site = wrapped.map(({ file }) => file)
  const prefixed = functions.prefixSite(site, { ...rewriteOptionsOf(choices), details: true, changes: true }).files
  const inspected = functions.inspectSite(site, rewriteOptionsOf(choices)).files

  const files = wrapped.map(({ unwrap, toTyped }, index): AnalysedFile => {
    const { text, details, changes = [] } = itemAt(prefixed, index)
    const { sites, breakpoints, images } = itemAt(inspected, index)
    return {
      ...itemAt(given, index),
      output: unwrap(text),
      edits: details?.edits.map(toTyped) ?? [],
      changes: changes.map(toTyped),
      occurrences: sites.map(toTyped),
      breakpoints: breakpoints.map(toTyped),
      images: images.map(toTyped)
    }
  })
  const warnings = prefixed.flatMap(({ path, warnings }) => warnings.map(one => ({ ...one, file: path, related: [] })))
  const { findings, unchecked } = findingsOf(functions, { wrapped, files, warnings }, choices)
  const changes = files.flatMap((file, index) => file.changes.map(change => fromChange(change, index)))
  return { choices, files, entries: [...findings, ...changes], unchecked }
}
