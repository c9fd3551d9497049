// Says what a visitor sees where a rule goes wrong.
import type { Content } from './dom.js'
import type { Entry } from './entries.js'
import { type JudgedGroup, nameConditions } from './judge.js'
import { browserList } from './names.js'
import type { Reading } from './rule.js'

const EFFECTS: Partial<Record<Entry['kind'], string>> = {
  'density-gap': 'Some screens fall between this rule and another, and get neither.',
  'doubled-sizes': 'Dense screens load a larger image than they need.',
  'implausible-value': 'This rule tests a resolution that no screen has.',
  'invalid-query': 'No browser can read this query.',
  'never-matches': 'This query never applies.',
  'shadowed-rule': 'This never takes effect, as another rule always wins.',
  'unknown-feature': 'No browser knows this feature.'
}

/** For a fault that leaves the other queries of its list working. */
const PARTIAL_EFFECTS: typeof EFFECTS = {
  'invalid-query': 'No browser can read one query of this list.',
  'never-matches': 'One query of this list never applies.'
}

/** Undefined where the finding's own message begins with it. */
export function effectOfFinding({ kind, pair }: Entry, canRuleMatch: boolean): string | undefined {
  if (pair && kind === 'breakpoint-overlap')
    return `At a ${pair.feature} of ${pair.lower}px, the rules of both sides apply.`
  if (pair && kind === 'breakpoint-gap') {
    const { feature, upper, lower } = pair
    const where = upper === lower ? `of exactly ${lower}px` : `between ${upper}px and ${lower}px`
    return `At a ${feature} ${where}, the rules of neither side apply.`
  }
  return (canRuleMatch ? PARTIAL_EFFECTS[kind] : undefined) ?? EFFECTS[kind]
}

type Moment = 'before' | 'after'

function effectOn(group: JudgedGroup, moment: Moment): string | undefined {
  const kinds = new Set((moment === 'before' ? group.wrongBefore : group.wrongAfter).map(({ kind }) => kind))
  if (kinds.size === 0) return undefined
  if (group[moment].length === 0) return 'never applies'
  if (kinds.size > 1) return 'applies on the wrong screens'
  return kinds.has('missed') ? 'misses some screens' : 'applies where it should not'
}

/** A sentence for each way in which targets get a list wrong: `On iOS 15.0 to 15.8 this rule never applies.` */
export function effectsOfList({ list, cases, explanation }: Reading, moment: Moment): Content[] {
  // Which versions first read a math function is only roughly known.
  const isUnsure = explanation.conversions.some(({ source }) => source.includes('('))
  return cases.flatMap(({ conditions, groups }) => {
    const effects = new Set(groups.flatMap(group => effectOn(group, moment) ?? []))
    const isPlain = conditions.length === 0 || conditions.join(' and ') === list
    const where = isPlain ? [] : [' on a device with ', ...nameConditions(conditions)]
    return [...effects].map(effect => {
      const browsers = groups.filter(group => effectOn(group, moment) === effect).flatMap(group => group.browsers)
      return ['On ', browserList(browsers, 2), ` this rule ${isUnsure ? 'may go wrong' : effect}`, ...where, '.']
    })
  })
}
