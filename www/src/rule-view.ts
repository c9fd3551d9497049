// Shows the rule at the cursor: its verdict, and the panels that go with it.
import { prefixQuery } from 'resolution-prefixer/browser'
import type { Analysis } from './analysis.js'
import { showArithmetic } from './arithmetic.js'
import { type Content, button, byId, element, shorten } from './dom.js'
import { isOpen, tally } from './entries.js'
import { showImages } from './images.js'
import { canMatch, isStillWrong } from './judge.js'
import { listed } from './names.js'
import { showPicture } from './picture.js'
import type { Rule } from './rule.js'
import { switchName } from './settings.js'
import { type Switch, optionsOf } from './state.js'
import { showThisBrowser } from './this-browser.js'
import { type Verdict, verdictOn } from './verdict.js'

export interface RuleActions {
  turnOn: (name: Switch) => void
  goToFinding: () => void
}

const PANELS = ['picture', 'legend', 'arithmetic', 'this-browser'] as const

type Panel = (typeof PANELS)[number]

/** Fills the panels that have something true to say, and names them. */
function fillPanels({ occurrences, entries, reading, images }: Rule, { choices }: Analysis): readonly Panel[] {
  if (images) {
    showImages(images)
    return ['picture']
  }
  if (!reading || !canMatch(reading.cases)) return []
  const { list, parents, explanation, cases } = reading
  const open = new Set(entries.filter(isOpen).map(({ kind }) => kind))
  const isWrong = cases.some(({ groups }) => groups.some(isStillWrong))
  const isRewritten = entries.some(({ kind }) => kind === 'change')
  // The lines know nothing of these, nor of a fault in the rule's place, such as nesting that a target cannot read.
  const isInvalid = open.has('invalid-query') || open.has('unknown-feature')
  const isHack = isWrong && open.size === 0 && occurrences.some(({ hasSniff }) => hasSniff)
  if (isInvalid || isHack || (open.has('no-fallback') && !isWrong)) return []

  const fallbacks = isRewritten ? explanation.fallbacks : []
  showArithmetic({ ...explanation, fallbacks })
  const closeGaps = entries.flatMap(({ pair, isFixed }) => (isFixed && pair?.feature === 'width' ? pair.lower : []))
  const rewritten = (one: string) => (isRewritten ? prefixQuery(one, { ...optionsOf(choices), closeGaps }).query : one)
  showThisBrowser([...parents, list], [...parents, list].map(rewritten))
  if (!occurrences.some(({ namesDensity }) => namesDensity)) {
    return fallbacks.length > 0 ? ['arithmetic', 'this-browser'] : ['this-browser']
  }
  showPicture(cases, open.size > 0)
  return PANELS
}

function quote({ occurrences }: Rule, { files }: Analysis): Content {
  return occurrences.flatMap(({ file, start, end }, index) => [
    index === 0 ? 'At the cursor: ' : ' inside ',
    element('code', '', shorten(files[file]?.text.slice(start, end).trim() ?? '', 200))
  ])
}

function show({ tone, sentences }: Verdict, more: Content[], quoted: Content, panels: readonly Panel[]): void {
  const [headline = [], ...rest] = sentences
  byId('verdict-card').dataset.tone = tone
  byId('verdict').replaceChildren(...headline)
  byId('query').replaceChildren(...quoted)
  byId('advice').replaceChildren(...[...rest, ...more].flatMap(sentence => [...sentence, ' ']))
  for (const id of PANELS) byId(id).hidden = !panels.includes(id)
}

export function showRule(rule: Rule, analysis: Analysis, { turnOn, goToFinding }: RuleActions): void {
  const verdict = verdictOn(rule, analysis)
  const { tone, remedy } = verdict
  const open = analysis.entries.filter(isOpen)
  const more: Content[] = []
  if (remedy) more.push([button(`Turn on ${switchName(remedy)}`, () => turnOn(remedy))])
  if (tone !== 'bad' && open.length > 0) {
    more.push([element('b', 'is-wrong', `Elsewhere: ${listed(tally(open))}.`)], [button('Go there', goToFinding)])
  }
  show(verdict, more, quote(rule, analysis), fillPanels(rule, analysis))
}

/** Says why there is no verdict. */
export function showNoRule(reason: string): void {
  show({ tone: 'plain', sentences: [[reason]] }, [], [], [])
}
