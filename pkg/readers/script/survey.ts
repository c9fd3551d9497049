// One walk over a program, which keeps the little that can have to do with a query, so that the tree can go.
import type { Span } from '../../core/types.js'
import { isLiteral } from './literal.js'
import type { JsxTag, Node } from './parse.js'
import { type Use, nameOf, useOf } from './uses.js'

/** What a file does with a name. Scopes are not told apart, which can only make a variable less certain. */
class Variable {
  readonly uses = new Set<Use>()
  /** How often it is declared or changed. */
  writes = 0
  /** The values that it is declared with. */
  readonly values: Span[] = []
}

/** One literal, or a concatenation that has one. */
export interface Text {
  operands: Node[]
  parent: Node
  use: Use | Variable
}

/** What a literal contains if it is a query, CSS or markup, or joins two queries. */
const TELLING = /[(@<\\]|and\s|not\s/i
const COMPARISONS = ['<', '<=', '>', '>='] as const

const isNode = (value: unknown): value is Node => typeof (value as Partial<Node> | null)?.type === 'string'

const isOfImage = (node: Node) => node.type === 'JSXAttribute' && /s(?:rcset|izes)$/i.test(nameOf(node.name) ?? '')

/** The operands of `a + b`, or of `'a'.concat(b)`, which is how compilers lower a template. */
function concatenated(node: Node): Node[] | undefined {
  if (node.type === 'BinaryExpression' && node.operator === '+') return [node.left, node.right]
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  const { object } = node.callee
  const isOnString = isLiteral(object) || (object.type === 'CallExpression' && nameOf(object.callee) === 'concat')
  return nameOf(node.callee) === 'concat' && isOnString ? [object, ...node.arguments] : undefined
}

function operandsOf(root: Node): Node[] {
  const operands: Node[] = []
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    const inner = concatenated(node)
    if (inner) for (const operand of inner) pending.push(operand)
    else operands.push(node)
  }
  return operands.reverse()
}

/** `list.addEventListener` and `f`, for `list.addEventListener('change', f)` and its older forms. */
function changeListenerOf(node: Node): [member: Node, listener: Node | undefined] | undefined {
  if (node.type === 'AssignmentExpression' && nameOf(node.left) === 'onchange') return [node.left, node.right]
  if (node.type !== 'CallExpression') return undefined
  const [method, [first, second]] = [nameOf(node.callee), node.arguments]
  if (method === 'addListener') return [node.callee, first]
  return method === 'addEventListener' && nameOf(first, true) === 'change' ? [node.callee, second] : undefined
}

export class Survey {
  readonly texts: Text[] = []
  /** Those with a `srcSet` or a `sizes`. */
  readonly imageTags: JsxTag[] = []
  readonly comparisons: { left: Span; operator: (typeof COMPARISONS)[number]; right: Span }[] = []
  readonly listeners: { target: Span; listener: Span }[] = []
  readonly #variables = new Map<string, Variable>()
  readonly #pending: [node: Node, use: Use | Variable, parent: Node][] = []

  constructor(readonly code: string) {}

  /** It does not recurse, as generated code can nest deeply. */
  walk(root: Node): void {
    this.#visit(root, 'other', root)
    for (let next = this.#pending.pop(); next; next = this.#pending.pop()) this.#visit(...next)
  }

  source({ start, end }: Span): string {
    return this.code.slice(start, end)
  }

  /** The code of each value that a name is given. */
  valuesOf(name: string): string[] {
    return this.#variables.get(name)?.values.map(value => this.source(value)) ?? []
  }

  /** The code of a constant's value, or any other code as it is. Nothing for a variable that has several values. */
  resolve(code: string): string | undefined {
    const writes = this.#variables.get(code)?.writes
    if (!writes) return code
    return writes === 1 ? this.valuesOf(code)[0] : undefined
  }

  /** For a name, the value that it is declared with nearest to this use. Any other code is its own value. */
  nearestValue(use: Span): Span {
    const distance = ({ start, end }: Span) => Math.max(use.start - end, start - use.end)
    const [first = use, ...rest] = this.#variables.get(this.source(use))?.values ?? []
    return rest.reduce((nearest, value) => (distance(value) < distance(nearest) ? value : nearest), first)
  }

  /** A variable hands on its use if it has no other, which might be `query + ' and (hover)'`. */
  useOf({ use }: Text): Use {
    if (typeof use === 'string') return use
    const uses = [...use.uses].sort().join()
    if (use.writes > use.values.length) return 'other'
    if (uses === 'matchMedia' || uses === 'sizes') return uses
    return uses === 'media' || uses === 'matchMedia,media' ? 'media' : 'other'
  }

  #variable(name: string): Variable {
    let variable = this.#variables.get(name)
    if (!variable) this.#variables.set(name, (variable = new Variable()))
    return variable
  }

  #visit(node: Node, use: Use | Variable, parent: Node): void {
    if (use === 'none') return
    if (node.type === 'Identifier') {
      if (use === 'written') this.#variable(node.name).writes++
      else this.#variable(node.name).uses.add(typeof use === 'string' ? use : 'other')
    } else if (isLiteral(node) || concatenated(node)) {
      this.#visitText({ operands: operandsOf(node), parent, use })
    } else {
      this.#note(node)
      this.#visitChildren(node, use)
    }
  }

  #visitText(text: Text): void {
    const isTelling = (node: Node) => isLiteral(node) && TELLING.test(this.source(node))
    if (text.use === 'srcset' || text.operands.some(isTelling)) this.texts.push(text)
    for (const node of text.operands) {
      if (node.type === 'TemplateLiteral') this.#visitChildren(node, 'other')
      else if (!isLiteral(node)) this.#pending.push([node, 'other', text.parent])
    }
  }

  #note(node: Node): void {
    if (node.type === 'JSXOpeningElement' && node.attributes.some(isOfImage)) this.imageTags.push(node)
    if (node.type === 'BinaryExpression') {
      const operator = COMPARISONS.find(operator => operator === node.operator)
      if (operator) this.comparisons.push({ left: spanOf(node.left), operator, right: spanOf(node.right) })
    }
    const [member, listener] = changeListenerOf(node) ?? []
    if (member?.type === 'MemberExpression' && listener) {
      this.listeners.push({ target: spanOf(member.object), listener: spanOf(listener) })
    }
    if (node.type === 'FunctionDeclaration' && node.id) this.#variable(node.id.name).values.push(spanOf(node))
    if (node.type === 'ExportNamedDeclaration' && node.declaration?.type === 'VariableDeclaration') {
      for (const { id } of node.declaration.declarations) this.#variable(nameOf(id) ?? '').uses.add('other')
    }
  }

  #visitChildren(parent: Node, inherited: Use | Variable): void {
    const visit = (field: string, child: unknown) => {
      if (!isNode(child)) return
      const use = this.#assignedBy(parent, child) ?? useOf(parent, field, child, inherited === 'written')
      this.#pending.push([child, use === 'same' ? inherited : use, parent])
    }
    for (const field in parent) {
      const value: unknown = parent[field as keyof Node]
      if (Array.isArray(value)) for (const item of value) visit(field, item)
      else if (typeof value === 'object') visit(field, value)
    }
  }

  /** The variable that is declared with this value. */
  #assignedBy(parent: Node, child: Node): Variable | undefined {
    if (parent.type !== 'VariableDeclarator' || child !== parent.init || parent.id.type !== 'Identifier')
      return undefined
    const variable = this.#variable(parent.id.name)
    variable.values.push(spanOf(child))
    return variable
  }
}

const spanOf = ({ start, end }: Span): Span => ({ start, end })
