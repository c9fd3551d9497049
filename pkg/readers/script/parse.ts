// Parses a script into ESTree: plain JavaScript with Acorn, which is lean, and JSX, TypeScript and Flow with Babel.
import type { ParserPlugin } from '@babel/parser'
import type * as acorn from 'acorn'
import { loadAcorn, loadBabel } from '#parsers'
import { extensionOf } from '../languages.js'

/** The nodes of plain JavaScript, and those of its dialects that say something about a literal. */
export type Node =
  | acorn.AnyNode
  | (acorn.Node & { type: 'JSXAttribute'; name: Node; value: Node | null })
  | JsxTag
  | (acorn.Node & { type: 'JSXIdentifier'; name: string })
  | (acorn.Node & { type: 'JSXExpressionContainer' | `TS${'As' | 'Satisfies' | 'NonNull'}Expression` })

export type JsxTag = acorn.Node & { type: 'JSXOpeningElement'; name: Node; attributes: Node[] }

/** Gives an ESTree program whose nodes have `start` and `end`. It may hand parts to `take` and leave them out. */
export type Parser = (code: string, take: (part: Node) => void) => unknown

const LENIENT = {
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowReturnOutsideFunction: true,
  allowSuperOutsideMethod: true
}

/** What Acorn leaves out of its types, although it is there for plugins to extend. */
type Extensible = new (
  options: acorn.Options,
  code: string
) => {
  parse(): acorn.Program
  parseBlock(...rest: unknown[]): acorn.BlockStatement
  parseStatement(context: unknown, isTopLevel: boolean, exports: unknown): Node
}

let Lean: (new (code: string, take: (part: Node) => void) => InstanceType<Extensible>) | undefined

/** A whole tree takes thirty times the memory of the code, so each block and top-level statement goes at once. */
const withAcorn: Parser = (code, take) => {
  Lean ??= class extends (loadAcorn().Parser as unknown as Extensible) {
    constructor(
      code: string,
      readonly take: (part: Node) => void
    ) {
      super({ ...LENIENT, ecmaVersion: 'latest' }, code)
    }

    override parseBlock(...rest: unknown[]) {
      const block = super.parseBlock(...rest)
      this.take(block)
      block.body = []
      return block
    }

    override parseStatement(context: unknown, isTopLevel: boolean, exports: unknown): Node {
      const statement = super.parseStatement(context, isTopLevel, exports)
      if (!isTopLevel) return statement
      this.take(statement)
      return { type: 'EmptyStatement', start: statement.start, end: statement.end }
    }

    declareName() {
      // The search for a second declaration takes time that grows with the square of the names.
    }
  }
  return new Lean(code, take).parse()
}

function withBabel(...dialect: ParserPlugin[]): Parser {
  const plugins: ParserPlugin[] = [['estree', { classFeatures: true }], 'decoratorAutoAccessors', ...dialect]
  // It goes on past a broken rule, such as a decorator on a parameter, and still throws on what it cannot read.
  return code =>
    loadBabel().parse(code, {
      ...LENIENT,
      sourceType: 'unambiguous',
      attachComment: false,
      errorRecovery: true,
      plugins
    }).program
}

const JSX = withBabel('jsx', 'flow', 'decorators', 'deprecatedImportAssert')
const TS = withBabel('typescript', 'decorators-legacy')
const TSX = withBabel('typescript', 'jsx', 'decorators-legacy')
const NEW_TSX = withBabel('typescript', 'jsx', 'decorators')

/** `<T>value` is a cast in TypeScript and a tag in JSX, so no one grammar reads every file. The likeliest is first. */
export function parsersFor(path: string): Parser[] {
  const extension = extensionOf(path)
  if (extension === 'tsx') return [TSX, NEW_TSX]
  return extension.endsWith('ts') ? [TS, NEW_TSX] : [withAcorn, JSX, TSX, TS]
}
