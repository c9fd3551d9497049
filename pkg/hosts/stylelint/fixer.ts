// Stylelint applies fixes one at a time, while the edits of all of them count in a node's first text.
import type { FixObject } from 'stylelint'
import type { Edit } from '../../core/types.js'
import { editNode } from '../../readers/postcss/node-text.js'
import { inOrder } from '../../text/edits.js'
import type { FlatTree, NodeSpan } from './flat-tree.js'

const isSame = (a: Edit, b: Edit) => a.start === b.start && a.end === b.end && a.text === b.text
const clashes = (a: Edit, b: Edit) => !isSame(a, b) && (a.start === b.start || (a.start < b.end && b.start < a.end))

/** Makes a fix of the edits of one node, unless they clash with earlier ones. The next run then fixes what is left. */
export function fixer(tree: FlatTree): (edits: Edit[]) => FixObject | undefined {
  const offered = new Map<NodeSpan, Edit[]>()
  const applied = new Map<NodeSpan, Edit[]>()
  return inText => {
    const at = inText[0] && tree.nodeAt(inText[0].start)
    if (!at || inText.some(edit => edit.start < at.start || edit.end > at.end)) return undefined
    const { node, start, end } = at
    if (node.type !== 'atrule' && node.type !== 'decl') return undefined
    const fix = inText.map(edit => ({ ...edit, start: edit.start - start, end: edit.end - start }))
    const earlier = offered.get(at) ?? []
    // A second edit of a declaration would insert the first one's fallbacks again.
    if (earlier.some(other => node.type === 'decl' || fix.some(edit => clashes(edit, other)))) return undefined
    offered.set(at, [...earlier, ...fix])
    const apply = () => {
      const done = applied.get(at) ?? []
      const edits = [...done, ...fix.filter(edit => !done.some(other => isSame(edit, other)))]
      if (edits.length === done.length) return
      applied.set(at, edits)
      editNode(node, tree.text.slice(start, end), edits.toSorted(inOrder))
    }
    // An editor gets the new text of this node, and a fallback is a declaration beside the old one.
    return { apply, node: node.type === 'decl' ? (node.parent ?? node) : node }
  }
}
