// Tries declarations on what is too wide, as the very rules that it would advise. None of them hides anything.
import type { Kit } from '../../page/kit.js'
import type { AuditWindow } from '../../window.js'
import { type Culprit, readOverflow } from './overflow.js'

/** The gentlest first. */
const DECLARATIONS = [
  ...['box-sizing: border-box', 'flex-wrap: wrap', 'max-width: 100%'],
  ...['overflow-wrap: anywhere', 'min-width: 0', 'width: auto']
]

const NAME = 'trial'

/** For the elements, and then for their parents. */
function selectorsFor(kit: Kit, keys: string[]): string[] {
  const elements = keys.flatMap(key => kit.elementOf(key) ?? [])
  // A rule in the page's own CSS would not reach into a shadow root.
  if (elements.some(element => kit.plain(element).getRootNode() !== document)) return []
  const parents = elements.flatMap(element => kit.parentOf(element) ?? [])
  return [elements, parents]
    .map(some => [...new Set(some.map(kit.ruleSelectorOf))].slice(0, 3).join(', '))
    .filter(Boolean)
}

/** Those of `declarations` as they suit the first element, and more for a text that does not wrap. */
function declarationsFor(kit: Kit, [key = '']: string[], declarations: string[]): string[] {
  const element = kit.elementOf(key) ?? document.body
  // An image with a `height` attribute would be squeezed.
  if (element instanceof HTMLImageElement)
    return declarations.map(one => one.replace(/^max-width.*/, '$&; height: auto'))
  const forText: Partial<Record<string, string[]>> = {
    nowrap: ['white-space: normal'],
    pre: ['white-space: pre-wrap', 'overflow-x: auto']
  }
  return [...declarations, ...(forText[getComputedStyle(element).whiteSpace] ?? [])]
}

export interface Overflowing {
  /** The widths at which a fix must work, the worst first. */
  widths: number[]
  keys: string[]
  isOfCause: (culprit: Culprit) => boolean
}

/** The first rule that ends the overflow at all the widths, and makes no other. */
export async function findFix(
  window: AuditWindow,
  { widths, keys, isOfCause }: Overflowing
): Promise<string | undefined> {
  const [worst = 0, ...others] = widths
  const apply = (css: string) => window.run((kit, name, css) => kit.override(name, css), NAME, css)
  async function worksHere(rule: string, before: Culprit[]): Promise<boolean> {
    // A width that is in a transition would be read at its start.
    await apply(`${rule} * { transition: none !important }`)
    const left = await window.run(readOverflow)
    await apply('')
    return left.every(culprit => !isOfCause(culprit) && before.some(({ key }) => key === culprit.key))
  }

  await window.resize(worst)
  const [before, selectors] = [await window.run(readOverflow), await window.run(selectorsFor, keys)]
  const ruleOf = (selector: string, declaration: string, priority: string) =>
    `${selector} { ${declaration.replace(/;|$/, `${priority}$&`)} }`
  let rules: string[] = []
  for (const declaration of await window.run(declarationsFor, keys, DECLARATIONS)) {
    for (const selector of selectors) {
      const [plain, important] = [ruleOf(selector, declaration, ''), ruleOf(selector, declaration, ' !important')]
      if (await worksHere(important, before)) rules.push(plain, important)
    }
  }

  for (const width of rules.length > 0 ? [worst, ...others] : []) {
    if (width !== worst) await window.resize(width)
    const before = await window.run(readOverflow)
    const working: string[] = []
    for (const rule of rules) if (await worksHere(rule, before)) working.push(rule)
    rules = working
    if (rules.length === 0) break
  }
  return rules.find(rule => !rule.includes('!important')) ?? rules[0]
}
