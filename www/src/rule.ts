// Explains the rule at the cursor: its verdict, and the panels that go with it.
import { type Site, explain, prefixQuery } from 'resolution-prefixer/browser'
import type { Analysis } from './analysis.js'
import { showArithmetic } from './arithmetic.js'
import { button, byId, element, prose, shorten } from './dom.js'
import { imageVerdict, showImages } from './images.js'
import { isStillWrong, judge } from './judge.js'
import { showPicture } from './picture.js'
import { siteAt, withParents } from './site-at.js'
import { contains } from './spans.js'
import { type State, type Switch, optionsOf } from './state.js'
import { showThisBrowser } from './this-browser.js'
import { type Verdict, canMatch, invalidityOf, verdictOn } from './verdict.js'

const PANELS = ['picture', 'legend', 'arithmetic', 'this-browser'] as const

interface Shown extends Verdict {
  panels?: readonly (typeof PANELS)[number][]
}

const NO_TARGETS: Shown = { tone: 'bad', words: ['There is no answer until the browsers are understood.'] }

/** The first switch that leaves no target wrong. */
function remedyFor(list: string, parents: string[], state: State): Switch | undefined {
  return (['add', 'allQueries', 'modernize'] as const).find(name => {
    if (state[name]) return false
    const explanation = explain(list, { ...optionsOf({ ...state, [name]: true }), parents })
    return !invalidityOf(explanation) && !judge(explanation).some(({ groups }) => groups.some(isStillWrong))
  })
}

function showList(list: string, parents: string[], state: State): Shown {
  const explanation = explain(list, { ...optionsOf(state), parents })
  const cases = judge(explanation)
  const verdict = verdictOn(explanation, cases)
  const remedy = verdict.tone === 'bad' ? remedyFor(list, parents, state) : undefined
  if (invalidityOf(explanation) || !canMatch(cases)) return { ...verdict, remedy }
  showPicture(cases)
  showArithmetic(explanation)
  const rewrittenParents = parents.map(parent => prefixQuery(parent, optionsOf(state)).query)
  showThisBrowser([...parents, list], [...rewrittenParents, explanation.query])
  return { ...verdict, remedy, panels: PANELS }
}

function skipped(reason: string): Shown {
  return { tone: 'plain', words: prose(`This rule is skipped: ${reason}.`) }
}

/** Of an `@import`, only what follows the address, the layer and the condition. */
function listOf(site: Site, { text, lists }: Analysis): string {
  const span = site.kind === 'import' ? lists.find(list => contains(site, list)) : site
  return span ? text.slice(span.start, span.end).trim() : ''
}

function showSite(site: Site, parents: Site[], analysis: Analysis): Shown {
  const { state, images, findings } = analysis
  if (!site.isOn) return skipped('a comment switches it off')
  if (site.hasVariable) return skipped('it has a Sass or Less variable, so it is not CSS yet')

  if (site.kind === 'declaration') {
    const choice = images.find(image => contains(site, image) || contains(image, site))
    if (!choice) return skipped('its `image-set()` is not understood')
    showImages(choice)
    const verdict = imageVerdict(choice)
    const remedy = verdict.tone === 'bad' ? (['imageSet', 'add'] as const).find(name => !state[name]) : undefined
    return { ...verdict, remedy, panels: ['picture'] }
  }

  const list = listOf(site, analysis)
  const own = findings.filter(finding => contains(site, finding) && !finding.isMended)
  const lacksFallback = own.some(({ kind }) => kind === 'missing-fallback' || kind === 'no-fallback')
  const isAboutDensity = [site, ...parents].some(({ namesDensity }) => namesDensity)
  const atBreakpoint = own.find(({ pair }) => pair)
  if (atBreakpoint && !isAboutDensity && !lacksFallback) {
    const isGap = atBreakpoint.kind === 'breakpoint-gap'
    const words = [
      isGap ? 'This rule leaves a gap before the next breakpoint.' : 'This rule overlaps the next breakpoint.'
    ]
    return { tone: 'bad', words, remedy: isGap && atBreakpoint.fix ? 'closeGaps' : undefined }
  }
  if (list === '' || !(isAboutDensity || lacksFallback || state.allQueries)) {
    const isChanged = analysis.changes.some(change => contains(site, change))
    return isChanged
      ? { tone: 'good', words: ['The output closes the gap after this rule.'] }
      : skipped('it does not test the pixel ratio')
  }
  return showList(list, parents.map(parent => listOf(parent, analysis)).reverse(), state)
}

function show({ tone, words, advice = [], remedy, panels = [] }: Shown, turnOn: (name: Switch) => void): void {
  byId('verdict-card').dataset.tone = tone
  byId('verdict').replaceChildren(...words)
  byId('advice').replaceChildren(...advice.filter(part => part !== ''))
  if (remedy)
    byId('advice').append(
      ' ',
      button(`Turn on ${byId(`${remedy}-name`).textContent}`, () => turnOn(remedy))
    )
  for (const id of PANELS) byId(id).hidden = !panels.includes(id)
}

function showCursor(cursor: number, analysis: Analysis): Shown {
  const { text, sites } = analysis
  if (sites.length === 0) {
    const words = prose('Paste a stylesheet, or a query such as `(resolution >= 2x)`, to see which screens it matches.')
    return { tone: 'plain', words }
  }
  const [site, ...parents] = withParents(siteAt(cursor, text, sites), sites)
  if (!site) return skipped('it has no media query')

  const quote = byId('query')
  for (const { start, end } of [site, ...parents]) {
    const code = element('code', '', shorten(text.slice(start, end).trim(), 200))
    quote.append(quote.hasChildNodes() ? ' inside ' : 'At the cursor: ', code)
  }
  return showSite(site, parents, analysis)
}

export function showRuleAt(cursor: number, analysis: Analysis | undefined, turnOn: (name: Switch) => void): void {
  byId('query').replaceChildren()
  show(analysis ? showCursor(cursor, analysis) : NO_TARGETS, turnOn)
}
