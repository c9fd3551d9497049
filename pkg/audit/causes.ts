// Finds the bounds and the script numbers that make some elements differ between two widths.
import type { Settings } from '../core/options.js'
import { Reading } from '../site/file.js'
import { inspectFile } from '../site/inspect.js'
import { boundsIn, isOfWidth } from './breakpoints.js'
import type { Survey } from './check.js'
import { type SourcePlace, asFile, distinctPlaces, textAt } from './source-place.js'
import type { Resource, View } from './window.js'

/** The `@media` lists of the rules that apply to these elements in the window as it is now. */
async function conditionsOn({ window }: Survey, keys: string[]): Promise<SourcePlace[]> {
  const conditions: SourcePlace[] = []
  for (const key of keys) conditions.push(...(await window.rulesOn(key)).flatMap(rule => rule.conditions))
  return distinctPlaces(conditions)
}

const isSamePlace = (a: SourcePlace, b: SourcePlace) => a.start === b.start && a.file.path === b.file.path

const inFileOrder = (a: SourcePlace, b: SourcePlace) => a.file.path.localeCompare(b.file.path) || a.start - b.start

/** The bounds of the rules that apply to these elements at `width`, but not at a neighbour, or the other way round. */
export async function actingBounds(
  survey: Survey,
  keys: string[],
  { width, neighbours, view }: { width: number; neighbours: number[]; view?: View | undefined }
): Promise<SourcePlace[]> {
  const conditionsAt = (width: number) => survey.window.resize(width, view).then(() => conditionsOn(survey, keys))
  const own = await conditionsAt(width)
  const found: SourcePlace[] = []
  for (const neighbour of neighbours) {
    const others = await conditionsAt(neighbour)
    const isInBoth = (list: SourcePlace) => [own, others].every(lists => lists.some(one => isSamePlace(one, list)))
    for (const list of [...own, ...others].filter(list => !isInBoth(list))) {
      const bounds = boundsIn([textAt(list)], survey.settings)
      const [least, most] = [Math.min(width, neighbour), Math.max(width, neighbour) + 1]
      const between = bounds.filter(bound => bound.breakpoint >= least && bound.breakpoint <= most)
      const places = (between.length > 0 ? between : bounds).map(({ start, end }) => ({
        file: list.file,
        start: list.start + start,
        end: list.start + end
      }))
      found.push(...places)
    }
  }
  return distinctPlaces(found).sort(inFileOrder)
}

/** Parsing every script of a dev server would take minutes, and few have both a way to test a width and its number. */
export function mayTestWidth({ body }: Resource, breakpoint: number): boolean {
  const numbers = [
    breakpoint - 1,
    breakpoint,
    breakpoint + 1,
    Math.floor((breakpoint - 1) / 16),
    Math.floor(breakpoint / 16)
  ]
  const text = body.toString('latin1')
  return (
    /media|Width|width\(/i.test(text) &&
    new RegExp(
      String.raw`\b(?:${numbers.slice(0, 3).join('|')})(?!\d)|\b(?:${numbers.slice(3).join('|')})(?:\.\d+)?r?em`
    ).test(text)
  )
}

function testsIn(resource: Resource, breakpoint: number, settings: Settings) {
  const file = asFile(resource, settings)
  const { passages, sizeTests, sizesRead, numbers } = new Reading(file, 'judge').found
  const isNear = (test: { feature: string; px: number }) => isOfWidth(test) && Math.abs(test.px - breakpoint) <= 1
  const placeOf = ({ start, end }: { start: number; end: number }): SourcePlace => ({ file, start, end })
  const inScripts = passages
    .filter(({ kind }) => kind === 'match-media')
    .map(({ excerpt }) => excerpt.place({ start: 0, end: excerpt.text.length }))
  const bounds = passages.length > 0 ? inspectFile(file).breakpoints.filter(isNear) : []
  const isInScript = ({ start }: { start: number }) => inScripts.some(span => span.start <= start && start < span.end)
  return {
    inScripts: [...bounds.filter(isInScript), ...sizeTests.filter(isNear)].map(placeOf),
    otherBounds: bounds.filter(bound => !isInScript(bound)).map(placeOf),
    numbers: sizesRead.includes('width') ? numbers.filter(({ px }) => Math.abs(px - breakpoint) <= 1).map(placeOf) : []
  }
}

/**
 * The tests at a breakpoint that the browser cannot trace to an element. Those in scripts are `matchMedia` calls and
 * comparisons of the window's width or, with none of these, bare numbers in a script that reads that width.
 */
export function testsAt({ window, settings }: Survey, breakpoint: number, kinds: Resource['kind'][]) {
  const each = window
    .resources()
    .filter(resource => kinds.includes(resource.kind) && mayTestWidth(resource, breakpoint))
    .map(resource => testsIn(resource, breakpoint, settings))
  const inScripts = each.flatMap(({ inScripts }) => inScripts)
  return {
    inScripts: inScripts.length > 0 ? inScripts : each.flatMap(({ numbers }) => numbers),
    otherBounds: each.flatMap(({ otherBounds }) => otherBounds)
  }
}
