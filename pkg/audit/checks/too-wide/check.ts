// `too-wide`: over a range of widths the page scrolls sideways, or its edge cuts a text or a control.
import type { Check, Sighting, Survey } from '../../check.js'
import { describeAll } from '../../page/describe.js'
import { type Range, type Run, exactRange, lastOf, rangeText, runsOf } from '../../ranges.js'
import type { AuditWindow } from '../../window.js'
import { elementText } from '../../wording.js'
import { causesOf, declarationBehind } from './causes.js'
import { findFix } from './fix.js'
import { type Culprit, isAnyShown, readOverflow } from './overflow.js'

const MOST_ELEMENTS = 5

/** More causes on one page are named, but not looked into. */
const MOST_CAUSES = 10

const NO_FIX = 'None of the single declarations that we tried ends it over the whole range.'

interface Suspicion {
  run: Run
  isOfCause: (culprit: Culprit) => boolean
}

/** A drawer that waits beside the page is cut at every width, or at none. */
async function isWholeElsewhere(window: AuditWindow, { below, above }: Run, cuts: string[]): Promise<boolean> {
  for (const width of [above, below].filter(width => width !== undefined)) {
    await window.resize(width)
    if (await window.run(isAnyShown, cuts)) return true
  }
  return false
}

async function sightingOf(
  { window, page }: Survey,
  { run, isOfCause }: Suspicion
): Promise<Sighting<Range> | undefined> {
  const culpritsAt = async (width: number) => {
    await window.resize(width)
    return (await window.run(readOverflow)).filter(isOfCause)
  }
  const range = await exactRange(run, async width => (await culpritsAt(width)).length > 0)
  const [narrowest] = run.widths
  const culprits = (await culpritsAt(narrowest)).sort((a, b) => b.past - a.past)
  const named = culprits
    .filter((one, index) => culprits.findIndex(({ selector }) => selector === one.selector) === index)
    .slice(0, MOST_ELEMENTS)
  const [worst] = named
  if (!worst) return undefined

  const keys = named.map(({ key }) => key)
  const elements = (await window.run(describeAll, keys)).flatMap((description, index) =>
    description ? { change: 'overflows', ...description, by: named[index]?.past ?? 0 } : []
  )
  const declaration = await declarationBehind(window, worst)
  if (worst.cuts && !(await isWholeElsewhere(window, run, worst.cuts))) return undefined
  const widths = [...new Set([...run.widths, range.from, range.to])]
  const fix = await findFix(window, { widths, keys: culprits.map(({ key }) => key), isOfCause })
  const written = declaration ? `${declaration.name}: ${declaration.value}` : ''
  return {
    severity: 'error',
    // What one rule fixes has one cause, and the advice is then true for each of its pages.
    cause: fix ?? `${worst.selector} ${written}`,
    weight: range.to - range.from,
    message: `${worst.cuts ? `The window's edge cuts off text or a control on ${page}` : `${page} scrolls sideways`} ${rangeText(range)}.`,
    range,
    elements,
    keys,
    places: declaration?.place ? [declaration.place] : [],
    fields: range,
    lines: [
      ...elements.map(element => `${elementText(element)} is ${element.by}px past the edge at ${narrowest}px`),
      ...(fix === undefined ? [NO_FIX] : [])
    ],
    advice:
      fix === undefined
        ? undefined
        : { text: 'We tried this rule over the whole range, and it works. Add it after your other CSS:', code: fix },
    scenes: [{ width: narrowest, isBroken: true }]
  }
}

export const tooWide: Check<Range> = {
  code: 'too-wide',
  probes: [readOverflow],

  async find(survey) {
    const { window, sweep, notSeen } = survey
    const looks = new Map(sweep.looks(readOverflow).map(({ width, reading }) => [width, reading]))
    const suspicions = causesOf([...looks.values()].flat()).flatMap(isOfCause =>
      runsOf([...looks.keys()], width => looks.get(width)?.some(isOfCause) ?? false).map(run => ({ run, isOfCause }))
    )
    suspicions.sort((a, b) => a.run.widths[0] - b.run.widths[0] || lastOf(b.run) - lastOf(a.run))
    if (suspicions.length > MOST_CAUSES) notSeen(`${suspicions.length - MOST_CAUSES} more causes of sideways scrolling`)

    const sightings: Sighting<Range>[] = []
    for (const suspicion of suspicions.slice(0, MOST_CAUSES)) {
      // A chart keeps the size that it had in a wider window, which a visitor who opens the page never sees.
      await window.arriveAt(suspicion.run.widths[0])
      const sighting = await sightingOf(survey, suspicion)
      if (sighting) sightings.push(sighting)
    }
    return sightings
  }
}
