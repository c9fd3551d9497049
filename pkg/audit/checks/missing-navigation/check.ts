// `missing-navigation`: over a range of widths, links cannot be reached that can be at other widths.
import { actingBounds, testsAt } from '../../causes.js'
import type { Check, Sighting, Survey } from '../../check.js'
import { readNavigation, textOfLink } from '../../links.js'
import { type Range, rangeText } from '../../ranges.js'
import { distinctPlaces } from '../../source-place.js'
import { CROSSING } from '../../sweep.js'
import type { View } from '../../window.js'
import { elementText } from '../../wording.js'
import { type Gap, GapFinder } from './gaps.js'
import { LARGE_TEXT, enlarged, finderForLargeText } from './large-text.js'
import { type Menu, findFix, menusGone, menusShown } from './menus.js'
import { type Stuck, findStuck } from './stuck.js'

interface Fields extends Range {
  fontSize?: number | undefined
}

const MOST_ELEMENTS = 5

function linksText(links: string[]): string {
  const texts = [...new Set(links.map(textOfLink))].filter(Boolean).slice(0, 3)
  return `${links.length} links${texts.length > 0 ? `, such as ${texts.map(text => `"${text}"`).join(', ')},` : ''}`
}

/** What the two kinds of sighting share. */
function sightingOf(kind: string, range: Range, links: string[], lost: Menu[]) {
  const named = lost.slice(0, MOST_ELEMENTS)
  return {
    severity: 'error' as const,
    cause: `${kind} ${range.from} ${range.to}`,
    weight: links.length,
    range,
    elements: named.map(({ element }) => element),
    keys: named.map(({ key }) => key),
    lines: named.map(({ element }) => `${elementText(element)} vanishes`)
  }
}

async function sightingOfGap(survey: Survey, finder: GapFinder, gap: Gap, view: View): Promise<Sighting<Fields>> {
  const { window, page } = survey
  const { range, links, widths } = gap
  const { fontSize } = view
  const neighbours = [range.to + 1, range.from - 1]
  const lost: Menu[] = []
  for (const width of [widths.wider, widths.narrower]) {
    await window.resize(width, view)
    const shown = (await menusShown(window, links)).filter(({ key }) => !lost.some(one => one.key === key))
    await window.resize(widths.at, view)
    lost.push(...(await menusGone(window, shown)))
  }
  const common = sightingOf(`gap ${fontSize ?? ''}`, range, links, lost)
  const acting = await actingBounds(survey, common.keys, { width: widths.at, neighbours, view })
  const isScripted = acting.length === 0 || fontSize !== undefined
  const inScripts = isScripted
    ? [range.from, range.to + 1].flatMap(width => testsAt(survey, width, ['Document', 'Script']).inScripts)
    : []
  const fix =
    fontSize === undefined ? await findFix(window, finder, gap, lost.slice(0, MOST_ELEMENTS), view) : undefined

  const whom = fontSize === undefined ? '' : `, for a visitor whose default font size is ${fontSize}px`
  const inEm = survey.sweep.bounds.filter(({ isInEm }) => isInEm)
  const moved = inEm.find(bound => [range.from, range.to + 1].includes(enlarged(bound)))
  const query = moved && `(min-width: ${moved.breakpoint / 16}rem)`
  const oneUnit = {
    text: 'One side of this breakpoint counts px, and the other em or rem. Let both sides use this query, or its opposite:',
    code: inScripts.length > 0 ? `matchMedia('${query ?? ''}')` : (query ?? '')
  }
  const tried =
    fix === undefined
      ? undefined
      : { text: 'We tried this rule, and it brings them back. Add it after your other CSS:', code: fix }
  return {
    ...common,
    message: `${linksText(links)} cannot be reached on ${page} ${rangeText(range)}${whom}.`,
    places: distinctPlaces([...acting, ...inScripts]),
    fields: { ...range, fontSize },
    advice: fontSize === undefined ? tried : moved && oneUnit,
    scenes: [range.from - 1, widths.at, range.to + 1].map(width => ({ ...view, width, isBroken: width === widths.at }))
  }
}

function sightingOfStuck(survey: Survey, { range, via, width, links, menus }: Stuck): Sighting<Fields> {
  const { page } = survey
  const { from } = range
  return {
    ...sightingOf('stuck', range, links, menus),
    message: `${linksText(links)} stay missing on ${page} ${rangeText(range)}, once a visitor has widened the window over ${from}px. A fresh load shows them.`,
    places: testsAt(survey, from, ['Document', 'Script']).inScripts,
    fields: range,
    advice: {
      text: 'A script has missed the switch. Let it listen to this query, and read its .matches in place of innerWidth:',
      code: `matchMedia('(min-width: ${from}px)')`
    },
    scenes: [
      { ...CROSSING, width, via, isBroken: true },
      { ...CROSSING, width, via: [width], isBroken: false }
    ]
  }
}

export const missingNavigation: Check<Fields> = {
  code: 'missing-navigation',
  probes: [readNavigation],
  crossingProbes: [readNavigation],

  async find(survey) {
    const { window, sweep } = survey
    const sightings: Sighting<Fields>[] = []
    const finder = new GapFinder(window, {}, sweep.looks(readNavigation), sweep.breakpoints)
    const gaps = await finder.findGaps()
    for (const gap of gaps) sightings.push(await sightingOfGap(survey, finder, gap, {}))

    // A gap that every visitor has would only be found again.
    const forLargeText = gaps.length === 0 ? await finderForLargeText(survey) : undefined
    if (forLargeText)
      for (const gap of await forLargeText.findGaps())
        sightings.push(await sightingOfGap(survey, forLargeText, gap, LARGE_TEXT))

    const stuck = await findStuck(survey)
    if (stuck) sightings.push(sightingOfStuck(survey, stuck))
    return sightings
  }
}
