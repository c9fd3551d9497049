// Stylelint has a tree, in any syntax, which other rules may have fixed by now. The pipeline reads it as one text.
import type { ChildNode, Container, Root } from 'postcss'
import type { Settings } from '../../core/options.js'
import type { Span, Syntax } from '../../core/types.js'
import { lastStartingBy, slice, wholeFile } from '../../readers/excerpt.js'
import { nothingFound } from '../../readers/passage.js'
import { textOf } from '../../readers/postcss/node-text.js'
import { syntaxOf } from '../../readers/postcss/pieces.js'
import { leadOf } from '../../readers/postcss/places.js'
import { type SiteFile, fileOf } from '../../site/file.js'

/** Where the text of a node stands in the flat text: a selector, a declaration, or all after an at-rule's name. */
export interface NodeSpan extends Span {
  node: ChildNode
}

export class FlatTree {
  text = ''
  readonly #nodes: NodeSpan[] = []
  /** Where each of those begins, with an at-rule's name. */
  readonly #starts: number[] = []
  readonly #sheets: (Span & { syntax: Syntax })[] = []

  /** @param roots The stylesheets of one file: a page or a component may have several. */
  constructor(roots: Root[]) {
    for (const root of roots) {
      const start = this.text.length
      this.#addTree(root)
      this.#sheets.push({ start, end: this.text.length, syntax: syntaxOf(root) })
    }
  }

  asFile(settings: Settings, path?: string): SiteFile {
    const whole = wholeFile(this.text)
    const passages = this.#sheets.map(sheet => ({
      kind: 'stylesheet' as const,
      syntax: sheet.syntax,
      excerpt: slice(whole, sheet)
    }))
    return fileOf(this.text, () => ({ ...nothingFound(), passages }), settings, path)
  }

  /** The last node that begins at or before an offset. */
  nodeAt(offset: number): NodeSpan | undefined {
    return this.#nodes[lastStartingBy(this.#starts, offset)]
  }

  #addTree(root: Root): void {
    // A stack and not recursion, for any depth of nesting.
    const pending: (ChildNode | '}')[] = root.nodes.toReversed()
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node === '}') this.text += node
      else if (node.type === 'comment') this.text += `/*${node.text.replaceAll('*/', '')}*/`
      else {
        this.#addNode(node)
        const children = (node as Partial<Container>).nodes
        this.text += children ? '{' : ';'
        if (children) pending.push('}')
        for (const child of children?.toReversed() ?? []) pending.push(child)
      }
    }
  }

  #addNode(node: Exclude<ChildNode, { type: 'comment' }>): void {
    this.#starts.push(this.text.length)
    // To postcss-less, the call `.import()` is an at-rule too.
    if (node.type === 'atrule') this.text += 'mixin' in node ? `.${node.name}` : leadOf(node)
    const start = this.text.length
    this.text += node.type === 'rule' ? node.selector : textOf(node)
    this.#nodes.push({ node, start, end: this.text.length })
    // A `//` comment may end the text.
    this.text += '\n'
  }
}
