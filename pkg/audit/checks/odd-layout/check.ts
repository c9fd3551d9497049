// `odd-layout`: at one width, a page is like neither of the widths beside it.
import { actingBounds, testsAt } from '../../causes.js'
import type { Check, Finding, Sighting, Survey, SurveyedSite } from '../../check.js'
import { readNavigation } from '../../links.js'
import { describeAll } from '../../page/describe.js'
import { type SourcePlace, distinctPlaces } from '../../source-place.js'
import { CROSSING, type Look } from '../../sweep.js'
import { type ScaledWindow, widthsAround, windowsAcross } from '../../widths.js'
import { parentOf } from './compare.js'
import { deadButtonAt, linksBehindButton } from './dead-button.js'
import { type OddElement, chooseElements, severityOf, weightOf } from './elements.js'
import { type Oddity, type Series, oddityAt, takeSeries } from './oddity.js'
import { Camera, type State, readState } from './snapshot.js'
import { type Trial, type Verdict, gapOf, tryClosing, verdictOn } from './trial.js'
import { adviceAtWholeWidth, adviceInGap, closingCode, lineOf, messageOf } from './wording.js'

interface Fields extends ScaledWindow {
  mend?: Verdict
}

/** The trial compares with these, which are too large for a finding. */
const oddities = new WeakMap<Sighting<Fields>, Oddity>()

/** A width can be odd only if a query or the DOM changes both on the way to it and on the way on. */
function suspectsAt(breakpoint: number, looks: Look<State>[]): ScaledWindow[] {
  const states = new Map(looks.map(({ width, reading }) => [width, JSON.stringify(reading)]))
  // Of two widths in one state, that at the commoner scale stands for both.
  const windows = windowsAcross(breakpoint).sort((a, b) => a.scale - b.scale)
  return windows.filter(({ width }, index) => {
    const { below, above } = widthsAround(width)
    const others = [below, above, ...windows.slice(0, index).map(other => other.width)]
    return states.has(below) && states.has(width) && others.every(other => states.get(other) !== states.get(width))
  })
}

/** Whether the wider window's links are behind a button at this width, as they are in the narrower window. */
function needsItsButton({ sweep }: Survey, width: number): boolean {
  const looks = sweep.looks(readNavigation)
  const wide = looks.find(look => look.width > width)
  const narrowOnes = [
    looks.findLast(look => look.width < width),
    sweep.crossingLooks(readNavigation).find(look => look.width === width)
  ]
  return narrowOnes.every(narrow => narrow && wide && linksBehindButton(narrow.reading, wide.reading).length > 0)
}

async function placesOf(survey: Survey, width: number, keys: string[], { isScripted }: Series): Promise<SourcePlace[]> {
  const { below, above } = widthsAround(width)
  const actingOn = (keys: string[]) => actingBounds(survey, keys, { width, neighbours: [below, above], view: CROSSING })
  const own = await actingOn(keys)
  // A colour is inherited, and a parent lays out its children.
  const acting = own.length > 0 ? own : await actingOn(keys.map(parentOf).filter(Boolean))
  const mayBeScripted = isScripted || survey.sweep.isScripted(below, above)
  const inScripts = mayBeScripted ? testsAt(survey, Math.ceil(width), ['Document', 'Script']).inScripts : []
  const places = distinctPlaces([...acting, ...inScripts])
  return places.length > 0 ? places : testsAt(survey, Math.ceil(width), ['Document', 'Stylesheet']).otherBounds
}

async function sightingAt(
  survey: Survey,
  suspect: ScaledWindow,
  camera: Camera,
  series: Series
): Promise<Sighting<Fields> | undefined> {
  const { window, page } = survey
  const { width } = suspect
  const { below, above } = widthsAround(width)
  const oddity = await oddityAt(camera, width, series)
  let chosen = oddity ? await chooseElements(window, width, oddity) : new Map<string, OddElement>()
  let severity = oddity && severityOf(oddity)

  const dead =
    severity !== 'error' && needsItsButton(survey, width)
      ? await deadButtonAt(window, width, series.isScripted)
      : undefined
  const [button] = dead ? await window.run(describeAll, [dead]) : []
  if (dead && button) {
    chosen = new Map([[dead, { change: 'opens-nothing', ...button, unlike: [below, above] }], ...chosen])
    severity = 'error'
  }
  if (!severity) return undefined

  const [keys, elements] = [[...chosen.keys()], [...chosen.values()]]
  const sighting: Sighting<Fields> = {
    severity,
    cause: gapOf(width) === undefined ? `at ${width}` : `under ${Math.ceil(width)}`,
    weight: elements.reduce((sum, element) => sum + weightOf(element), 0),
    message: messageOf(page, suspect, elements),
    range: { from: width, to: width },
    elements,
    keys,
    places: await placesOf(survey, width, keys, series),
    fields: suspect,
    lines: elements.map(lineOf),
    scenes: [below, width, above].map(each => ({ ...CROSSING, width: each, isBroken: each === width }))
  }
  if (oddity) oddities.set(sighting, oddity)
  return sighting
}

async function find(survey: Survey): Promise<Sighting<Fields>[]> {
  const looks = survey.sweep.crossingLooks(readState)
  const sightings: Sighting<Fields>[] = []
  const tried = new Set<number>()
  const isInKnownGap = (width: number) =>
    gapOf(width) !== undefined && sightings.some(({ fields }) => gapOf(fields.width) === gapOf(width))
  for (const breakpoint of survey.sweep.breakpoints) {
    const suspects = suspectsAt(breakpoint, looks).filter(({ width }) => !tried.has(width))
    if (suspects.length === 0) continue
    const camera = new Camera(survey.window)
    const series = await takeSeries(
      camera,
      suspects.map(({ width }) => width)
    )
    for (const suspect of suspects) {
      tried.add(suspect.width)
      const sighting = !isInKnownGap(suspect.width) && (await sightingAt(survey, suspect, camera, series))
      if (!sighting) continue
      if (Number.isInteger(suspect.width)) sighting.advice = adviceAtWholeWidth(breakpoint, series.isScripted)
      sightings.push(sighting)
    }
  }
  return sightings
}

async function tryAll(
  findings: Finding<Fields>[],
  { pages, settings, onError }: SurveyedSite
): Promise<Map<string, Trial | undefined>> {
  const gaps = findings.flatMap(({ fields }) => gapOf(fields.width) ?? [])
  const sightings = findings.flatMap(({ sightings }) => sightings)
  const trials = pages.map(async surveyed => {
    const breakpoints = surveyed.breakpoints.filter(breakpoint => gaps.includes(breakpoint))
    if (breakpoints.length === 0) return []
    const odd = sightings
      .filter(({ page }) => page === surveyed.page)
      .map(({ sighting }) => ({ width: sighting.fields.width, oddity: oddities.get(sighting) }))
    const trial = await tryClosing(surveyed, breakpoints, odd, settings).catch((error: unknown) => {
      onError(error, surveyed.page)
      return undefined
    })
    return [[surveyed.page, trial] as const]
  })
  return new Map((await Promise.all(trials)).flat())
}

export const oddLayout: Check<Fields> = {
  code: 'odd-layout',
  probes: [readNavigation],
  crossingProbes: [readState, readNavigation],
  find,

  async conclude(findings, site) {
    const trials = await tryAll(findings, site)
    for (const finding of findings) {
      const mend = verdictOn(gapOf(finding.fields.width), trials)
      finding.fields = { ...finding.fields, mend }
      if (mend.result !== 'by-hand') finding.advice = adviceInGap(mend, site)
    }
  },

  summarize(findings, site) {
    const withResult = (...results: Verdict['result'][]) =>
      findings
        .flatMap(({ fields: { mend } }) => (mend && 'edge' in mend && results.includes(mend.result) ? mend.edge : []))
        .sort((a, b) => a - b)
    const [closeGaps, closeGapsWithScripts] = [withResult('proven'), withResult('proven', 'proven-with-scripts')]
    const lines = [
      closeGaps.length > 0 && `To close the gaps that we tried: ${closingCode(closeGaps, false, site)}`,
      closeGapsWithScripts.length > closeGaps.length &&
        `To close the gaps that we tried, in scripts too: ${closingCode(closeGapsWithScripts, true, site)}`
    ]
    return { fields: { closeGaps, closeGapsWithScripts }, lines: lines.filter(line => line !== false) }
  }
}
