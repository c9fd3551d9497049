// Turns a PostCSS tree into the pieces that the core reads.
import type { AtRule, ChildNode, Container, Declaration, Root } from 'postcss'
import { mayContainImageSet } from '../../core/mentions.js'
import type { Piece, Syntax } from '../../core/types.js'
import { LANGUAGES, extensionOf } from '../languages.js'
import { isInScss, textOf } from './node-text.js'

export type OccurrenceNode = AtRule | Declaration

interface Collected {
  pieces: Piece[]
  /** The node of each list and declaration, under its piece's index. */
  nodes: Map<number, OccurrenceNode>
}

const OPEN: Piece = { kind: 'open', text: '' }
const CLOSE: Piece = { kind: 'close', text: '' }
const OTHER: Piece = { kind: 'other', text: '' }

const KINDS = {
  withBlock: ['media', 'container'],
  statement: ['import', 'custom-media']
} as const

function listKind(rule: AtRule): Piece['kind'] | undefined {
  const name = rule.name.toLowerCase()
  // To postcss-less, the call `.import()` is an at-rule too.
  return 'mixin' in rule ? undefined : KINDS[rule.nodes ? 'withBlock' : 'statement'].find(kind => kind === name)
}

function containsImageSet(nodes: ChildNode[]): boolean {
  return nodes.some(node => node.type === 'decl' && mayContainImageSet(node.value))
}

export function syntaxOf({ source }: Root): Syntax {
  // postcss-html gives each `<style>` its language.
  const language = LANGUAGES.get(
    source && 'lang' in source ? String(source.lang) : extensionOf(source?.input.file ?? '')
  )
  if (language?.kind !== 'stylesheet') return 'css'
  // The parser has already turned indents into blocks.
  return language.syntax === 'indented' ? 'preprocessed' : language.syntax
}

interface Block {
  children: ChildNode[]
  next: number
  /** The declarations beside an `image-set()` may be its fallbacks. */
  hasImageSet: boolean
}

/** The pieces of one stylesheet. Most blocks contain none and are left out, as copying them would cost more than the rewrite. */
export function collect(root: Root, withImages: boolean): Collected {
  const pieces: Piece[] = []
  const nodes = new Map<number, OccurrenceNode>()
  const syntax = syntaxOf(root)
  const blockOf = (children: ChildNode[]) => ({
    children,
    next: 0,
    hasImageSet: withImages && containsImageSet(children)
  })

  // A stack and not recursion, for any depth of nesting. The first `opened` blocks have their `open` piece.
  const blocks: Block[] = [blockOf(root.nodes)]
  let opened = 1

  function add(piece: Piece): void {
    // `other` stands for the selector, so that the block is not taken for that of an `@import` or a list before it.
    for (; opened < blocks.length; opened++) pieces.push(OTHER, OPEN)
    pieces.push(piece)
  }

  function addOccurrence(kind: Piece['kind'], node: OccurrenceNode): void {
    add({ kind, text: textOf(node), syntax: isInScss(node) ? 'preprocessed' : syntax })
    nodes.set(pieces.length - 1, node)
  }

  for (let block = blocks.at(-1); block; block = blocks.at(-1)) {
    const node = block.children[block.next++]
    if (!node) {
      blocks.pop()
      if (opened > blocks.length && blocks.length > 0) pieces.push(CLOSE)
      opened = Math.min(opened, blocks.length)
      continue
    }

    const children = (node as Partial<Container>).nodes
    const kind = node.type === 'atrule' ? listKind(node) : undefined
    if (node.type === 'atrule' && kind) addOccurrence(kind, node)
    else if (node.type === 'decl' && block.hasImageSet && !children) addOccurrence('declaration', node)
    else if (node.type === 'comment') add({ kind: 'comment', text: node.text })
    else if (block.hasImageSet || pieces.at(-1)?.kind === 'comment') add(OTHER)

    if (children) blocks.push(blockOf(children))
    // A nested rule parts the declarations before it from those after it, even if it contains nothing for us.
    if (children && (kind || block.hasImageSet)) {
      pieces.push(OPEN)
      opened++
    }
  }
  return { pieces, nodes }
}
