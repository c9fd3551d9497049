// Finds the at-rules to rewrite. It has its own loop, because `walkAtRules` is several times slower.
import type { AtRule, ChildNode, Container, Root } from 'postcss'
import { mayHoldDensityTest, readControl } from '../core.js'

function holdsDensityList(node: ChildNode): node is AtRule {
  return (
    node.type === 'atrule' &&
    node.name.toLowerCase() === (node.nodes ? 'media' : 'import') &&
    mayHoldDensityTest(node.params)
  )
}

/** Every `@media` and `@import` that may have a density test, in source order. */
export function densityRules(root: Root): AtRule[] {
  const rules: AtRule[] = []
  // A stack and not recursion, for any depth of nesting.
  const pending = root.nodes.toReversed()
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (holdsDensityList(node)) rules.push(node)
    const children = 'nodes' in node ? node.nodes : undefined
    if (!children) continue
    for (let index = children.length - 1; index >= 0; index--) {
      const child = children[index]
      if (child && child.type !== 'decl') pending.push(child)
    }
  }
  return rules
}

/** Those of the density rules that no control comment switches off. */
export function enabledRules(root: Root): AtRule[] {
  const ignored = new Set<ChildNode | undefined>()
  const states = new Map<Container | undefined, boolean>()

  /** Reads the control comments of one block. Our own `on` or `off` outranks Autoprefixer's. */
  function readBlock({ nodes = [] }: Container): boolean | undefined {
    let ours: boolean | undefined
    let theirs: boolean | undefined
    nodes.forEach((node, index) => {
      const control = node.type === 'comment' ? readControl(node.text) : null
      if (control?.kind === 'ignore-next') ignored.add(nodes[index + 1])
      else if (control?.isOurs) ours ??= control.isOn
      else theirs ??= control?.isOn
    })
    return ours ?? theirs
  }

  return densityRules(root).filter(rule => {
    const unread: Container[] = []
    let block: Container | undefined = rule
    for (; block && !states.has(block); block = block.parent as Container | undefined) unread.push(block)
    let isOn = states.get(block) ?? true
    for (const inner of unread.reverse()) states.set(inner, (isOn = readBlock(inner) ?? isOn))
    return isOn && !ignored.has(rule)
  })
}
