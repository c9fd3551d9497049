// Turns offsets into the lines and columns that users see.
import type { Code, Diagnostic, Edit, Pair, Place, Span } from '../core/types.js'

/** Lines and columns count from 1, in UTF-16 units. The end is just past the offending text. */
export interface Location {
  line: number
  column: number
  endLine: number
  endColumn: number
}

export interface Warning extends Location {
  code: Code
  message: string
}

/** @template File What each place and edit also contains: in a site, its file. */
export type Finding<File = unknown> = Warning &
  File & {
    /** Its other places: the other rules involved, and then, with `isRepeat`, the further places with the same cause. */
    related: (Location & File & { isRepeat?: true })[]
    /** Where one is safe: edits of the input, in order, in UTF-16 units from 0. */
    fix?: (Edit & File)[]
    /** Only for `breakpoint-gap` and `breakpoint-overlap`. */
    pair?: Pair
    /** Only for `missing-fallback` and `unsupported-css`: the targets concerned. */
    browsers?: string[]
  }

/** As in PostCSS, a BOM takes no column. */
export function placeFinder(input: string, spans: Span[]): (span: Span) => Location {
  const positions = new Map<number, [number, number]>()
  const newline = spans.length > 0 && !input.includes('\n') ? '\r' : '\n'
  let line = 1
  let lineStart = input.startsWith('\uFEFF') ? 1 : 0
  let lineEnd = spans.length > 0 ? input.indexOf(newline) : -1
  for (const offset of spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    while (lineEnd !== -1 && lineEnd < offset) {
      line++
      lineStart = lineEnd + 1
      lineEnd = input.indexOf(newline, lineStart)
    }
    positions.set(offset, [line, Math.max(offset - lineStart, 0) + 1])
  }
  return ({ start, end }) => {
    const [line, column] = positions.get(start) ?? [1, 1]
    const [endLine, endColumn] = positions.get(end) ?? [1, 1]
    return { line, column, endLine, endColumn }
  }
}

export function locate(input: string, warnings: Diagnostic[]): Warning[] {
  const locationOf = placeFinder(input, warnings)
  return warnings.map(warning => ({ code: warning.code, message: warning.message, ...locationOf(warning) }))
}

export const otherPlacesOf = ({ related = [], repeats = [] }: Diagnostic): Place[] => [...related, ...repeats]

export const placesOf = (diagnostic: Diagnostic): Place[] => [diagnostic, ...otherPlacesOf(diagnostic)]

/** Each input's items, under its index. */
export function byInput<Item extends { input: number }>(items: Item[]): Map<number, Item[]> {
  const groups = new Map<number, Item[]>()
  for (const item of items) {
    const group = groups.get(item.input)
    if (group) group.push(item)
    else groups.set(item.input, [item])
  }
  return groups
}

/**
 * Locates every place of these diagnostics. It reads each text once, and keeps none.
 * @param describer Gives, for one text, what to make of each of its locations.
 */
export function locator<Described>(
  diagnostics: Diagnostic[],
  textOf: (input: number) => string,
  describer: (input: number, text: string) => (location: Location, place: Place) => Described
): (place: Place) => Described {
  const described = new Map<Place, Described>()
  for (const [input, places] of byInput(diagnostics.flatMap(placesOf))) {
    const text = textOf(input)
    const [locationOf, describe] = [placeFinder(text, places), describer(input, text)]
    for (const place of places) described.set(place, describe(locationOf(place), place))
  }
  return place => described.get(place) as Described
}

/** @param fileOf What to add to each place and edit of an input. */
export function locateFindings<File extends object>(
  diagnostics: Diagnostic[],
  textOf: (input: number) => string,
  fileOf: (input: number) => File
): Finding<File>[] {
  const located = locator(diagnostics, textOf, input => location => ({ ...fileOf(input), ...location }))
  return diagnostics.map(diagnostic => {
    const { code, message, related = [], repeats = [], fix, pair, browsers } = diagnostic
    return {
      code,
      message,
      ...located(diagnostic),
      related: [...related.map(located), ...repeats.map(place => ({ ...located(place), isRepeat: true as const }))],
      ...(fix && { fix: fix.flatMap(({ input, edits }) => edits.map(edit => ({ ...fileOf(input), ...edit }))) }),
      ...(pair && { pair }),
      ...(browsers && { browsers })
    }
  })
}
