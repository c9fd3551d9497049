// What the code around an expression says that it is for.
import type { Node } from './parse.js'

/**
 * `media`, `sizes` and `srcset` are the values of those properties, and `key` is that of an object. What is `written` is
 * declared or assigned to. `none` is no value at all, such as a type or a property's name, or is only tested for support.
 */
export type Use = 'matchMedia' | 'media' | 'sizes' | 'srcset' | 'key' | 'written' | 'other' | 'none'

/** `media`, for each of `media`, `'media'`, `link.media` and `link['media']`. */
export function nameOf(node: Node | undefined, isComputed = false): string | undefined {
  switch (node?.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return isComputed ? undefined : node.name
    case 'Literal':
      return String(node.value)
    case 'TemplateLiteral':
      return node.quasis.length === 1 ? node.quasis[0]?.value.raw : undefined
    case 'MemberExpression':
      return nameOf(node.property, node.computed)
    default:
      return undefined
  }
}

function useOfProperty(name = ''): Use {
  if (name === 'media') return name
  if (/^(?:image)?srcset$/i.test(name)) return 'srcset'
  return /^(?:sizes|image[Ss]izes)$/.test(name) ? 'sizes' : 'other'
}

const TYPES = new Set(['typeAnnotation', 'typeArguments', 'typeParameters', 'returnType'])
const DECLARED = new Set(['id', 'param', 'params'])

/** The use of the child in `field`. It is `same` if the child's value may be its parent's, as in `isDark ? a : b`. */
export function useOf(parent: Node, field: string, child: Node, isWritten: boolean): Use | 'same' {
  if (TYPES.has(field)) return 'none'
  if (DECLARED.has(field)) return 'written'
  switch (parent.type) {
    case 'ConditionalExpression':
      return field === 'test' ? 'other' : 'same'
    case 'LogicalExpression':
    case 'JSXExpressionContainer':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
      return 'same'
    case 'CallExpression': {
      const [callee, [first, second]] = [nameOf(parent.callee), parent.arguments]
      if (callee === 'matchMedia' && child === first) return callee
      if (callee === 'setAttribute' && child === second) return useOfProperty(nameOf(first, true))
      return callee === 'supports' && field === 'arguments' ? 'none' : 'other'
    }
    case 'MemberExpression':
      return field === 'property' && !parent.computed ? 'none' : 'other'
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition':
      if (field !== 'key') return isWritten ? 'written' : useOfProperty(nameOf(parent.key, parent.computed))
      if (child.type === 'Identifier' && !parent.computed) return 'none'
      return isWritten ? 'other' : 'key'
    case 'JSXAttribute':
      return useOfProperty(nameOf(parent.name))
    case 'AssignmentExpression':
      if (field === 'left') return 'written'
      return parent.operator === '=' && parent.left.type === 'MemberExpression'
        ? useOfProperty(nameOf(parent.left))
        : 'other'
    case 'AssignmentPattern':
    case 'ForOfStatement':
      return field === 'left' ? 'written' : 'other'
    case 'ArrayPattern':
    case 'ObjectPattern':
    case 'UpdateExpression':
      return 'written'
    default:
      return 'other'
  }
}
