import type { Kit } from './kit.js'
import type { Description } from './naming.js'

/** Null for an element that the page no longer has. */
export function describeAll(kit: Kit, keys: string[]): (Description | null)[] {
  return keys.map(key => {
    const element = kit.elementOf(key)
    return element ? kit.describe(element) : null
  })
}
