// Finds the texts of a program, and what the code around each says that it is for.
import type { Node } from '@babel/types'
import { spanOf } from './literal.js'
import { walk } from './parse.js'

/** The argument of `matchMedia`, the value of a property, the key of an object, or anything else. */
export type Use = 'matchMedia' | 'media' | 'sizes' | 'key' | 'unknown'

export interface Text {
  /** One literal, or the operands of a concatenation that has one. */
  operands: Node[]
  use: Use
  /** The name of a template's tag, or the empty string for a tag that has none. */
  tag?: string | undefined
  isJsxAttribute: boolean
  /** Whether it gets to its use by a variable that has other uses too. */
  isShared?: boolean
}

const USES = new Map<string | undefined, Use>([
  ['media', 'media'],
  ['sizes', 'sizes'],
  ['imageSizes', 'sizes'],
  ['imagesizes', 'sizes']
])

const isLiteral = (node: Node) => node.type === 'StringLiteral' || node.type === 'TemplateLiteral'

/** `media`, for each of `media`, `'media'`, `link.media` and `link['media']`. */
function nameOf(node: Node | undefined, isComputed = false): string | undefined {
  switch (node?.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return isComputed ? undefined : node.name
    case 'StringLiteral':
      return node.value
    case 'TemplateLiteral':
      return node.quasis.length === 1 ? node.quasis[0]?.value.raw : undefined
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return nameOf(node.property, node.computed)
    default:
      return undefined
  }
}

/** The expressions whose value may be this one's: both sides of `isDark ? a : b`. */
function alternatives(node: Node): Node[] {
  switch (node.type) {
    case 'ConditionalExpression':
      return [node.consequent, node.alternate]
    case 'LogicalExpression':
      return [node.left, node.right]
    case 'JSXExpressionContainer':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
      return [node.expression]
    default:
      return []
  }
}

/** The operands of `a + b`, or of `'a'.concat(b)`, which is how compilers lower a template. */
function concatenated(node: Node): Node[] | undefined {
  if (node.type === 'BinaryExpression' && node.operator === '+') return [node.left, node.right]
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { object } = node.callee
  const isOnString = isLiteral(object) || (object.type === 'CallExpression' && nameOf(object.callee) === 'concat')
  return nameOf(node.callee) === 'concat' && isOnString ? [object, ...node.arguments] : undefined
}

/** The child of a node that the node says something about, and what it says. */
function useOfChild(node: Node): [Node | null | undefined, Use | undefined] {
  switch (node.type) {
    case 'CallExpression':
    case 'OptionalCallExpression': {
      const [first, second] = node.arguments
      const callee = nameOf(node.callee)
      if (callee === 'matchMedia') return [first, 'matchMedia']
      return [second, callee === 'setAttribute' && first ? USES.get(nameOf(first, true)) : undefined]
    }
    case 'ObjectProperty':
    case 'ClassProperty':
      return [node.value, USES.get(nameOf(node.key, node.computed))]
    case 'AssignmentExpression':
      return [node.right, node.operator === '=' && 'property' in node.left ? USES.get(nameOf(node.left)) : undefined]
    case 'JSXAttribute':
      return [node.value, USES.get(nameOf(node.name))]
    default:
      return [undefined, undefined]
  }
}

/** What a file does with a name. Scopes are not told apart, which can only make a text count as shared. */
interface Variable {
  mentions: number
  uses: Use[]
  values: Node[]
}

class TextFinder {
  readonly texts = new Map<Node, Text>()
  readonly variables = new Map<string, Variable>()
  readonly #uses = new Map<Node, Use>()
  readonly #tags = new Map<Node, string>()
  readonly #jsxValues = new Set<Node | null | undefined>()
  readonly #propertyNames = new Set<Node>()
  /** Literals that are part of a longer text, or are no text at all, as in a type. */
  readonly #taken = new Set<Node>()

  visit(node: Node): void {
    const use = this.#uses.get(node)
    if (use) for (const alternative of alternatives(node)) this.#uses.set(alternative, use)
    const [child, childUse] = useOfChild(node)
    if (child && childUse) this.#uses.set(child, childUse)

    if (node.type === 'ObjectProperty') this.#uses.set(node.key, 'key')
    if (node.type === 'JSXAttribute') this.#jsxValues.add(node.value)
    if (node.type === 'TaggedTemplateExpression') this.#tags.set(node.quasi, nameOf(node.tag) ?? '')
    if (node.type === 'TSLiteralType') this.#taken.add(node.literal)
    this.#noteVariables(node, use)
    if (!this.#taken.has(node) && (isLiteral(node) || concatenated(node))) this.#addText(node, use ?? 'unknown')
  }

  #addText(root: Node, use: Use): void {
    const operands: Node[] = []
    const pending = [root]
    for (let node = pending.pop(); node; node = pending.pop()) {
      const inner = concatenated(node)
      if (node !== root) this.#taken.add(node)
      if (inner) for (const operand of inner.toReversed()) pending.push(operand)
      else operands.push(node)
    }
    if (!operands.some(isLiteral)) return
    this.texts.set(root, { operands, use, tag: this.#tags.get(root), isJsxAttribute: this.#jsxValues.has(root) })
  }

  #variable(name: string): Variable {
    let variable = this.variables.get(name)
    if (!variable) this.variables.set(name, (variable = { mentions: 0, uses: [], values: [] }))
    return variable
  }

  #noteVariables(node: Node, use: Use | undefined): void {
    // The `query` of `a.query` and of `{ query: 1 }` is no variable.
    if ('computed' in node && !node.computed) this.#propertyNames.add('key' in node ? node.key : node.property)
    if (node.type === 'Identifier' && !this.#propertyNames.has(node)) {
      this.#variable(node.name).mentions++
      if (use && use !== 'key') this.#variable(node.name).uses.push(use)
    }
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init) {
      this.#variable(node.id.name).values.push(node.init)
    }
    if (node.type === 'ExportNamedDeclaration' && node.declaration?.type === 'VariableDeclaration') {
      for (const { id } of node.declaration.declarations) this.#variable(nameOf(id) ?? '').mentions++
    }
  }
}

/** In source order. */
export function findTexts(program: Node): Text[] {
  const finder = new TextFinder()
  walk(program, node => finder.visit(node))
  // `const query = '…'; matchMedia(query)`. Any other use may be `query + ' and (hover)'`, which a comma would break.
  for (const { mentions, uses, values } of finder.variables.values()) {
    const [use] = uses
    if (!use) continue
    const isShared = mentions > uses.length + values.length || (uses.includes('sizes') && new Set(uses).size > 1)
    for (const value of values) Object.assign(finder.texts.get(value) ?? {}, { use, isShared })
  }
  return [...finder.texts].sort(([a], [b]) => spanOf(a).start - spanOf(b).start).map(([, text]) => text)
}
