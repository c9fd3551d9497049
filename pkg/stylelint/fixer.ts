// Stylelint applies fixes one at a time, while the edits of all of them count in a node's first text.
import type { FixObject } from 'stylelint'
import type { PieceFlaw } from '../pieces.js'
import { editNode } from '../postcss/node-text.js'
import type { Collected } from '../postcss/pieces.js'
import type { Edit } from '../types.js'

const isSame = (a: Edit, b: Edit) => a.start === b.start && a.end === b.end && a.text === b.text
const clashes = (a: Edit, b: Edit) => !isSame(a, b) && (a.start === b.start || (a.start < b.end && b.start < a.end))

/** Gives each flaw its fix, unless that clashes with an earlier one. The next run then mends what is left. */
export function fixer({ pieces, nodes }: Collected): (flaw: PieceFlaw) => FixObject | undefined {
  const offered = new Map<number, Edit[]>()
  const applied = new Map<number, Edit[]>()
  return ({ piece, fix }) => {
    const node = nodes.get(piece)
    const earlier = offered.get(piece) ?? []
    if (!node || !fix) return undefined
    // A second edit of a declaration would insert the first one's fallbacks again.
    if (earlier.some(other => node.type === 'decl' || fix.some(edit => clashes(edit, other)))) return undefined
    offered.set(piece, [...earlier, ...fix])
    const apply = () => {
      const done = applied.get(piece) ?? []
      const edits = [...done, ...fix.filter(edit => !done.some(other => isSame(edit, other)))]
      if (edits.length === done.length) return
      applied.set(piece, edits)
      editNode(
        node,
        pieces[piece]?.text ?? '',
        edits.toSorted((a, b) => a.start - b.start)
      )
    }
    // An editor gets the new text of this node, and a fallback is a declaration beside the old one.
    return { apply, node: node.type === 'decl' ? (node.parent ?? node) : node }
  }
}
