// Asks the package all that the page shows about the files, taken together.
import type { Edit, ImageChoice, InspectedBound, Occurrence, TextFile } from 'resolution-prefixer/browser'
import { type Entry, fromChange } from './entries.js'
import { editorText } from './file-format.js'
import { findingsOf, lintOptionsOf } from './findings.js'
import { type Handover, handOver } from './handover.js'
import type { SiteFunctions } from './readers.js'
import { outputSpan } from './spans.js'
import { type Choices, type NamedText, optionsOf } from './state.js'

/** Its texts and offsets are the editor's. */
export interface AnalysedFile {
  path: string
  text: string
  output: string
  edits: Edit[]
  occurrences: Occurrence[]
  breakpoints: InspectedBound[]
  images: ImageChoice[]
}

/** The files after a fix. */
export interface Fixed {
  texts: string[]
  moveCursor: (cursor: number, file: number) => number
}

export interface Analysis {
  choices: Choices
  files: AnalysedFile[]
  /** What the command writes. */
  outputs: NamedText[]
  /** The findings, and then the changes. */
  entries: Entry[]
  /** How many queries contain a Sass or Less variable. */
  unchecked: number
}

/** The package answers with one item for each file, in their order. */
function itemAt<Item>(items: Item[], index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`There is no file ${index}.`)
  return item
}

function textsOf(handed: Handover[], { files }: { files: TextFile[] }): string[] {
  return handed.map(({ unwrap }, index) => unwrap(itemAt(files, index).text))
}

const siteOf = (handed: Handover[]) => handed.map(({ file }) => file)

const editsInEditor = ({ toEditor }: Handover, edits: Edit[]) =>
  edits.map(edit => ({ ...toEditor(edit), text: editorText(edit.text) }))

/** What `--lint --write` writes. */
export function fixAll({ fixSite }: SiteFunctions, given: NamedText[], choices: Choices): Fixed {
  const handed = given.map(handOver)
  const options = { ...lintOptionsOf(choices), modernize: false, closeGaps: choices.closeGaps }
  return { texts: textsOf(handed, fixSite(siteOf(handed), options)), moveCursor: cursor => cursor }
}

/** The package makes the edits, so that source maps and hashes follow. */
export function fixEntries({ editSite }: SiteFunctions, given: NamedText[], entries: Entry[]): Fixed {
  const handed = given.map(handOver)
  const edits = entries.flatMap(({ fix = [] }) => fix).sort((a, b) => a.start - b.start)
  function moveCursor(cursor: number, index: number): number {
    const own = itemAt(handed, index)
    const ownEdits = edits.filter(({ file }) => file === own.file.path)
    return outputSpan({ start: cursor, end: cursor }, editsInEditor(own, ownEdits)).start
  }
  return { texts: textsOf(handed, editSite(siteOf(handed), edits)), moveCursor }
}

export function analyse(functions: SiteFunctions, given: NamedText[], choices: Choices): Analysis {
  const handed = given.map(handOver)
  const options = { ...optionsOf(choices), scripts: choices.scripts }
  const prefixed = functions.prefixSite(siteOf(handed), { ...options, details: true, changes: true })
  const inspected = functions.inspectSite(siteOf(handed), options)
  const outputs = textsOf(handed, prefixed).map((text, index) => ({ ...itemAt(given, index), text }))

  const files = handed.map((own, index): AnalysedFile => {
    const { sites, breakpoints, images } = itemAt(inspected.files, index)
    return {
      path: own.file.path,
      text: editorText(itemAt(given, index).text),
      output: editorText(itemAt(outputs, index).text),
      edits: editsInEditor(own, itemAt(prefixed.files, index).details?.edits ?? []),
      occurrences: sites.map(own.toEditor),
      breakpoints: breakpoints.map(own.toEditor),
      images: images.map(own.toEditor)
    }
  })
  const { findings, unchecked } = findingsOf(functions, { handed, prefixed: prefixed.files }, choices)
  const changes = handed.flatMap((own, index) =>
    (itemAt(prefixed.files, index).changes ?? []).map(change => fromChange(change, own, index))
  )
  return { choices, files, outputs, entries: [...findings, ...changes], unchecked }
}
