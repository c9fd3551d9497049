// The functions in this folder run in the page. They are sent as text, so each can use only what it is given.
import { createElements } from './elements.js'
import { createMedia } from './media.js'
import { createMotion } from './motion.js'
import { createNaming } from './naming.js'
import { createOverrides } from './overrides.js'
import { createSight } from './sight.js'

/** What every function that a check runs in the page is given. */
export type Kit = ReturnType<typeof createElements> &
  ReturnType<typeof createSight> &
  ReturnType<typeof createNaming> &
  ReturnType<typeof createMedia> &
  ReturnType<typeof createMotion> &
  ReturnType<typeof createOverrides>

export type InPage<Args extends unknown[], Result> = (kit: Kit, ...args: Args) => Result

/** Each part is given those before it. */
const PARTS = [createElements, createSight, createNaming, createMedia, createMotion, createOverrides]

const KIT = 'globalThis[Symbol.for("resolution-prefixer")]'

export const INSTALL_KIT = `void (${KIT} = [${PARTS.join()}].reduce((kit, part) => ({ ...kit, ...part(kit) }), {}))`

export const REMOVE_KIT = `void delete ${KIT}`

/** An expression that gives the result as JSON. One string crosses over much faster than a large object. */
export function callOf<Args extends unknown[]>(work: InPage<Args, unknown>, args: Args): string {
  return `(async () => JSON.stringify((await (${String(work)})(${KIT}, ...${JSON.stringify(args)})) ?? null))()`
}

export const elementExpression = (key: string): string => `${KIT}.elementOf(${JSON.stringify(key)})`
