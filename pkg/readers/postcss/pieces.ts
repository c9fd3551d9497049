// Turns a PostCSS tree into the pieces that the core reads.
import type { AtRule, ChildNode, Container, Declaration, Root } from 'postcss'
import { mayHoldImageSet } from '../../core/mentions.js'
import type { Piece, Syntax } from '../../core/types.js'
import { isInScss, textOf } from './node-text.js'

export type SiteNode = AtRule | Declaration

export interface Collected {
  pieces: Piece[]
  /** The node of each list and declaration, under its piece's index. */
  nodes: Map<number, SiteNode>
}

/** What is worth handing over. Most of a stylesheet is not, and copying it would cost more than the rewrite. */
export interface Wanted {
  list: (params: string) => boolean
  images: boolean
}

const OPEN: Piece = { kind: 'open', text: '' }
const CLOSE: Piece = { kind: 'close', text: '' }
const OTHER: Piece = { kind: 'other', text: '' }

function listKind(rule: AtRule): 'media' | 'import' | undefined {
  const kind = rule.nodes ? 'media' : 'import'
  // To postcss-less, the call `.import()` is an at-rule too.
  return rule.name.toLowerCase() === kind && !('mixin' in rule) ? kind : undefined
}

function holdsImageSet(nodes: ChildNode[]): boolean {
  return nodes.some(node => node.type === 'decl' && mayHoldImageSet(node.value))
}

export function syntaxOf({ source }: Root): Syntax {
  // postcss-html gives each `<style>` its language.
  const language = source && 'lang' in source ? `.${String(source.lang)}` : (source?.input.file ?? '')
  return /\.(?:less|s[ac]ss)$/i.test(language) ? 'preprocessed' : 'css'
}

interface Block {
  children: ChildNode[]
  next: number
  /** The declarations beside an `image-set()` may be its fallbacks. */
  hasImageSet: boolean
}

/** Adds the pieces of one stylesheet. A block is left out unless it holds a piece. */
export function collect(root: Root, wanted: Wanted, into: Collected = { pieces: [], nodes: new Map() }): Collected {
  const { pieces, nodes } = into
  const syntax = syntaxOf(root)
  const blockOf = (children: ChildNode[]) => ({
    children,
    next: 0,
    hasImageSet: wanted.images && holdsImageSet(children)
  })

  // A stack and not recursion, for any depth of nesting. The first `opened` blocks have their `open` piece.
  const blocks: Block[] = [blockOf(root.nodes)]
  let opened = 1

  function add(piece: Piece): void {
    // `other` stands for the selector, so that the block is not taken for that of an `@import` or a list before it.
    for (; opened < blocks.length; opened++) pieces.push(OTHER, OPEN)
    pieces.push(piece)
  }

  function addSite(kind: Piece['kind'], node: SiteNode): void {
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
    const kind = node.type === 'atrule' && wanted.list(node.params) ? listKind(node) : undefined
    if (node.type === 'atrule' && kind) addSite(kind, node)
    else if (node.type === 'decl' && block.hasImageSet && !children) addSite('declaration', node)
    else if (node.type === 'comment') add({ kind: 'comment', text: node.text })
    else if (block.hasImageSet || pieces.at(-1)?.kind === 'comment') add(OTHER)

    if (children) blocks.push(blockOf(children))
    // A nested rule parts the declarations before it from those after it, even if it holds nothing for us.
    if (kind === 'media' || (children && block.hasImageSet)) {
      pieces.push(OPEN)
      opened++
    }
  }
  return into
}
