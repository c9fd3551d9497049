// One sentence on the query at the cursor. It claims no more than the explanation shows.
import type { Explanation } from 'resolution-prefixer/browser'
import { type Content, prose } from './dom.js'
import { type Case, type JudgedGroup, isStillWrong, nameConditions, wasWrong } from './judge.js'
import { nameBrowsers } from './names.js'
import type { Switch } from './state.js'

export interface Verdict {
  tone: 'good' | 'bad' | 'plain'
  words: Content
  /** What to do about it. */
  advice?: Content
  /** A switch that would mend it. */
  remedy?: Switch | undefined
}

/** `iOS 15 on a device with (max-width: 600px)`, or undefined if no group has the fault. */
function whoAndWhere(cases: Case[], hasFault: (group: JudgedGroup) => boolean): Content | undefined {
  const faulty = cases.filter(({ groups }) => groups.some(hasFault))
  const words = faulty.slice(0, 2).flatMap(({ conditions, groups }, index) => {
    const browsers = groups.filter(hasFault).flatMap(group => group.browsers)
    const where = conditions.length > 0 ? [' on a device with ', ...nameConditions(conditions)] : []
    return [index > 0 ? ', and in ' : '', nameBrowsers(browsers, 2), ...where]
  })
  if (faulty.length > 2) words.push(', and on other devices')
  return faulty.length > 0 ? words : undefined
}

export function invalidityOf({ warnings }: Explanation): string | undefined {
  return warnings.find(({ code }) => code === 'invalid-query' || code === 'unknown-feature')?.message
}

export function canMatch(cases: Case[]): boolean {
  return cases.some(({ groups }) => groups.some(({ meant, before }) => meant.length + before.length > 0))
}

export function verdictOn(explanation: Explanation, cases: Case[]): Verdict {
  const { warnings, unexplained, conversions } = explanation
  const invalidity = invalidityOf(explanation)
  if (invalidity) {
    const works = cases.some(({ groups }) => groups.some(({ before }) => before.length > 0))
    const words = works ? 'Part of this query is invalid.' : 'This query is invalid, so it matches in no browser.'
    return { tone: 'bad', words: [words], advice: prose(invalidity) }
  }

  const advice = prose(warnings[0]?.message ?? '')
  const stillWrong = whoAndWhere(cases, isStillWrong)
  if (stillWrong) return { tone: 'bad', words: ['The output is still wrong in ', ...stillWrong, '.'], advice }
  if (unexplained.length > 0 || cases.every(({ groups }) => groups.length === 0)) {
    const words = ['This query is not fully understood, so there is no verdict.']
    return { tone: 'plain', words, advice: warnings.length > 0 ? advice : nameConditions(unexplained) }
  }

  const wrong = whoAndWhere(cases, wasWrong)
  if (wrong) {
    // Which versions first read a math function is only roughly known.
    const verb = conversions.some(({ source }) => source.includes('(')) ? 'may be' : 'is'
    return {
      tone: 'good',
      words: [`As written, this query ${verb} wrong in `, ...wrong, '. The output mends it.'],
      advice
    }
  }
  if (!canMatch(cases)) return { tone: 'plain', words: ['No ratio is known to match this query.'], advice }
  return { tone: 'good', words: ['Every target reads this query as it is meant.'], advice }
}
