// Tells the causes of a page's overflow apart, and finds the declaration behind each.
import type { Declaration, MatchedRule } from '../../source-place.js'
import type { AuditWindow } from '../../window.js'
import type { Culprit } from './overflow.js'

const isInside = (inner: string, outer: string) => `${inner}>`.startsWith(`${outer}>`)

/** Which element is the outermost past the edge changes with the width, and a list repeats one fault. */
export class Cause {
  readonly #selectors = new Set<string>()
  readonly #anchors = new Set<string>()

  add({ selector, anchor }: Culprit): void {
    this.#selectors.add(selector)
    this.#anchors.add(anchor)
  }

  readonly includes = ({ selector, anchor }: Culprit): boolean =>
    this.#selectors.has(selector) || [...this.#anchors].some(own => isInside(own, anchor) || isInside(anchor, own))
}

/** Each culprit is in the first cause that includes it. */
export function causesOf(culprits: Culprit[]): ((culprit: Culprit) => boolean)[] {
  const causes: Cause[] = []
  const causeOf = (culprit: Culprit) => causes.find(({ includes }) => includes(culprit))
  // The outer ones come first, so that they join all that is inside them.
  const distinct = [...new Map(culprits.map(culprit => [culprit.key, culprit])).values()]
  for (const culprit of distinct.sort((a, b) => a.anchor.length - b.anchor.length)) {
    const cause = causeOf(culprit) ?? new Cause()
    if (!causes.includes(cause)) causes.push(cause)
    cause.add(culprit)
  }
  return causes.map(cause => culprit => causeOf(culprit) === cause)
}

type Suspect = [property: RegExp, value: RegExp]

const SOME_LENGTH = /[1-9]|var\(/
const FIXED_LENGTH = /[1-9][\d.]*(?:px|r?em|[sld]?vw|ch)|var\(|max-content/

/** The likeliest first. */
const ON_ELEMENT: Suspect[] = [
  [/^min-(?:width|inline-size)$/, FIXED_LENGTH],
  [/^(?:width|inline-size|flex(?:-basis)?)$/, FIXED_LENGTH],
  [/^margin(?:-(?:left|right|inline.*))?$/, /-[\d.]|\* *-/],
  [/^(?:white-space|text-wrap)$/, /nowrap|pre$/],
  [/^(?:left|right|inset.*|transform|translate)$/, SOME_LENGTH]
]
const ON_PARENT: Suspect[] = [
  [/^grid-template-columns$/, SOME_LENGTH],
  [/^white-space$/, /nowrap|pre$/],
  [/^display$/, /flex|grid/]
]
const LESS_LIKELY: Suspect[] = [[/^(?:width|font-size|font)$/, SOME_LENGTH]]

/** Of each property, only the declaration that wins counts. */
function firstOf(rules: MatchedRule[], suspects: Suspect[]): Declaration | undefined {
  const all = rules.flatMap(({ declarations }) => declarations.toReversed())
  const isImportant = ({ value }: Declaration) => Number(/!\s*important/i.test(value))
  const winners = all
    .sort((a, b) => isImportant(b) - isImportant(a))
    .filter((one, index) => all.findIndex(({ name }) => name === one.name) === index)
  return suspects.flatMap(([property, value]) =>
    winners.filter(one => property.test(one.name) && value.test(one.value))
  )[0]
}

/** The declaration that most likely makes an element too wide. A table or an image may have none. */
export async function declarationBehind(window: AuditWindow, { key }: Culprit): Promise<Declaration | undefined> {
  const own = await window.rulesOn(key)
  const ofParent = () => window.rulesOn(key.replace(/>[^>]*$/, ''))
  return firstOf(own, ON_ELEMENT) ?? firstOf(await ofParent(), ON_PARENT) ?? firstOf(own, LESS_LIKELY)
}
