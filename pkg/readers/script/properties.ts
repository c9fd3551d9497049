// An object's `@media` keys and `media` values can be reached by other code, which an edit must not surprise.
import { applyEdits } from '../../text/edits.js'
import type { Excerpt } from '../excerpt.js'
import type { Lock } from '../passage.js'
import type { Survey, Text } from './survey.js'

export const AT_MEDIA = /^\s*@media\b/i

const LOOKED_UP = 'the same text is also used elsewhere in the file, perhaps to look this up. Change both by hand.'
const JOINED =
  'code may join this text to another query with `and`, where a comma or a `not` means something else. Write the joined query as one text.'
const COLLIDING = 'another key would then have the same text, and one of the two would be lost. Merge them by hand.'

/** As in `a + ' and (hover)'`, `` `screen and ${a}` `` and `parts.join(' and ')`. */
const JOINER = /(?:^|[\0)]|all|screen|print)\s+and\s*(?:\0|$)|(?:^|\0)\s+and\s+\(|^not\s+\0/i
/** A query with a hole, and no rule after it. */
const BUILT_KEY = /^[^\0{]*(?:\0|\$\{)(?![^]*[^$]\{)/
/** The start of each key that some code contains. It is the same for two keys with the same text. */
const keysIn = (code: string): string[] => code.match(/@media[^"'`]*/gi) ?? []
const queryOf = (text: string) => text.replace(AT_MEDIA, '').trim()

/** Some libraries, such as Griffel, join a key to those inside its value. */
function findNested(survey: Survey, keys: Text[]): Set<string> {
  const inVariable = new Map<string, string[]>()
  function keysOf(name: string): string[] {
    const objects = () => survey.valuesOf(name).filter(value => value.startsWith('{'))
    if (!inVariable.has(name)) inVariable.set(name, objects().flatMap(keysIn))
    return inVariable.get(name) ?? []
  }
  const nested = new Set<string>()
  for (const { parent } of keys) {
    const property = survey.source(parent)
    const together = [...keysIn(property), ...(property.match(/[\w$]+/g) ?? []).flatMap(keysOf)]
    if (together.length > 1) for (const key of together) nested.add(key)
  }
  return nested
}

/** Gives the lock of a key or a value, from all the texts of its file. `list` is the part of it that is edited. */
export function propertyLocks(survey: Survey, texts: Map<Text, Excerpt>): (text: Text, list: Excerpt) => Lock {
  const keys: Text[] = []
  /** Each query that a key has or is given, and the query that this key began as. */
  const owners = new Map<string, string>()
  const elsewhere = new Set<string>()
  let [isJoining, isBuildingKeys] = [false, false]
  for (const [text, excerpt] of texts) {
    const [use, query, isAtRule] = [survey.useOf(text), queryOf(excerpt.text), AT_MEDIA.test(excerpt.text)]
    isJoining ||= JOINER.test(excerpt.text)
    if (use === 'key' && isAtRule) {
      keys.push(text)
      owners.set(query, query)
    } else if (use === 'other') {
      elsewhere.add(query)
      isBuildingKeys ||= isAtRule && BUILT_KEY.test(query)
    }
  }
  const nested = findNested(survey, keys)

  return (text, list) => edits => {
    const [before, after] = [list.text.trim(), applyEdits(list.text, edits).trim()]
    const isKey = text.use === 'key'
    if (elsewhere.has(before) || (isKey && isBuildingKeys)) return LOOKED_UP
    if (isJoining || (isKey && nested.has(keysIn(survey.source(text.parent))[0] ?? ''))) return JOINED
    if (!isKey) return undefined
    if (!owners.has(after)) owners.set(after, before)
    return owners.get(after) === before ? undefined : COLLIDING
  }
}
