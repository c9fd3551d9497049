// One sentence on the rule at the cursor. Its tone comes from the list alone, so the two cannot disagree.
import type { Occurrence } from 'resolution-prefixer/browser'
import type { Analysis } from './analysis.js'
import { causeOf } from './causes.js'
import { type Content, prose } from './dom.js'
import { effectOfFinding, effectsOfList } from './effects.js'
import { type Entry, isOpen } from './entries.js'
import { canMatch } from './judge.js'
import { browserList } from './names.js'
import { effectOfWinner } from './overrides.js'
import { type Rule, readList } from './rule.js'
import type { Choices, Switch } from './state.js'

export interface Verdict {
  tone: 'good' | 'bad' | 'plain'
  /** The first is the headline. */
  sentences: Content[]
  /** A switch that would fix it. */
  remedy?: Switch | undefined
}

const plain = (...sentences: string[]): Verdict => ({ tone: 'plain', sentences: sentences.map(prose) })

/** A full stop inside backticks ends no sentence. */
function splitFirstSentence(message: string): string[] {
  return /^((?:`[^`]*`|[^`])*?\.) (.+)$/s.exec(message)?.slice(1) ?? [message]
}

/** What visitors see: with the input before the rewrite, or with the output after it. */
function effectsOf({ reading, images }: Rule, moment: 'before' | 'after'): Content[] {
  if (reading) return effectsOfList(reading, moment)
  const without = images?.groups.filter(group => group[moment].length === 0).flatMap(({ browsers }) => browsers) ?? []
  return without.length > 0 ? [['On ', browserList(without, 2), ' this image never loads.']] : []
}

function onFinding(rule: Rule, finding: Entry, analysis: Analysis): Verdict {
  const { reading, placeOf } = rule
  if (finding.kind === 'missing-fallback' && reading && effectsOf(rule, 'before').length === 0) {
    return { tone: 'bad', sentences: causeOf(rule, finding.browsers ?? [], analysis), remedy: finding.remedy }
  }
  const place = placeOf(finding)
  const effect =
    finding.kind === 'shadowed-rule' && place && finding.rivals?.includes(place)
      ? effectOfWinner(place, finding, analysis)
      : effectOfFinding(finding, reading !== undefined && canMatch(reading.cases))
  const sentences = effect ? [effect, finding.message] : splitFirstSentence(finding.message)
  return { tone: 'bad', sentences: sentences.map(prose), remedy: finding.remedy }
}

function onChanges(rule: Rule, analysis: Analysis): Verdict {
  const changes = rule.entries.filter(({ kind }) => kind === 'change')
  const browsers = [...new Set(changes.flatMap(change => change.browsers ?? []))]
  const effects = effectsOf(rule, 'before')
  if (effects.length === 0 && browsers.length > 0) effects.push(...causeOf(rule, browsers, analysis))
  const [first, ...rest] = effects
  if (first) return { tone: 'good', sentences: [[...first, ' The output fixes it.'], ...rest] }
  return { tone: 'good', sentences: [prose(changes[0]?.message ?? 'The output closes the gap at this rule.')] }
}

/** Some targets read the rule in another way, and the lint takes that to be meant. */
function onUnreported({ reading }: Rule, effects: Content[], choices: Choices): Verdict {
  const modern =
    reading &&
    readList(reading.list, reading.parents, { ...choices, modernize: true }, { isRewritten: true, skippedBy: [] })
  const helps = modern && !choices.modernize && effectsOfList(modern, 'after').length === 0
  const reason = ['It is written for some browsers only, so that is no finding, and it stays as it is.']
  return { tone: 'plain', sentences: [...effects, reason], remedy: helps ? 'modernize' : undefined }
}

function whyUnchecked(occurrence: Occurrence, { reading, images, entries }: Rule): string | undefined {
  if (!occurrence.isOn) return 'a comment switches it off'
  if (occurrence.hasVariable) return 'it has a variable, so it is not CSS yet'
  if (occurrence.kind === 'custom-media' && entries.length === 0)
    return 'it only defines a name, so check the built CSS'
  if (occurrence.kind === 'declaration' && !images) return 'its `image-set()` is not understood'
  return reading?.explanation.unexplained.length && !occurrence.hasSniff ? 'it is not fully understood' : undefined
}

function onRule(rule: Rule, analysis: Analysis): Verdict {
  const { files, choices } = analysis
  const finding = rule.entries.find(isOpen)
  if (finding) return onFinding(rule, finding, analysis)

  const [occurrence] = rule.occurrences
  if (files.every(({ occurrences }) => occurrences.length === 0)) {
    return plain(
      'There is no media query to check.',
      'Paste a stylesheet, a page or a query such as `(resolution >= 2x)`.'
    )
  }
  if (!occurrence) return plain('There is no media query at the cursor.')
  const reason = whyUnchecked(occurrence, rule)
  if (reason) return plain(`This rule is not checked: ${reason}.`)

  const isChanged = rule.entries.length > 0
  const effects = effectsOf(rule, 'after')
  if (occurrence.hasSniff && !isChanged && (effects.length > 0 || rule.reading?.explanation.unexplained.length)) {
    return plain('This rule picks out some browsers on purpose, so it stays as it is.')
  }
  if (effects.length > 0) return onUnreported(rule, effects, choices)
  return isChanged
    ? onChanges(rule, analysis)
    : { tone: 'good', sentences: [['This rule has no finding, and needs no change.']] }
}

/** A rule that is right is still no all-clear while the list has an open finding, or something was not checked. */
export function verdictOn(rule: Rule, analysis: Analysis): Verdict {
  const verdict = onRule(rule, analysis)
  const isClear = analysis.unchecked === 0 && !analysis.entries.some(isOpen)
  return verdict.tone === 'good' && !isClear ? { ...verdict, tone: 'plain' } : verdict
}
