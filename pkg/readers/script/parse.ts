// Parses JavaScript, JSX and TypeScript with Babel, which is loaded for the first script that needs it.
import { createRequire } from 'node:module'
import type * as babel from '@babel/parser'
import type { Node } from '@babel/types'

const LENIENT: babel.ParserOptions = {
  sourceType: 'unambiguous',
  attachComment: false,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowNewTargetOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowSuperOutsideMethod: true,
  allowUndeclaredExports: true
}

/** `<T>value` is a cast in TypeScript and a tag in JSX, so no one grammar reads every file. The likeliest is first. */
function grammarsFor(fileName: string): babel.ParserPlugin[][] {
  const ts: babel.ParserPlugin[] = ['typescript', 'decorators-legacy', 'decoratorAutoAccessors']
  const tsx: babel.ParserPlugin[] = ['typescript', 'jsx', 'decorators-legacy', 'decoratorAutoAccessors']
  const newTs: babel.ParserPlugin[] = ['typescript', 'decorators', 'decoratorAutoAccessors']
  const jsx: babel.ParserPlugin[] = ['jsx', 'decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert']
  if (/\.[cm]?ts$/i.test(fileName)) return [ts, newTs, tsx]
  return /\.tsx$/i.test(fileName) ? [tsx, [...newTs, 'jsx']] : [jsx, tsx, ts]
}

export interface Failure {
  reason: string
  offset: number
}

let parser: typeof babel | undefined

/** The program, or the error of the grammar that got furthest. */
export function parseScript(code: string, fileName: string): Node | Failure {
  parser ??= createRequire(import.meta.url)('@babel/parser') as typeof babel
  let furthest: Failure = { reason: '', offset: -1 }
  for (const plugins of grammarsFor(fileName)) {
    try {
      return parser.parse(code, { ...LENIENT, plugins }).program
    } catch (error) {
      const { message, pos = 0 } = error as Error & { pos?: number }
      if (pos > furthest.offset) furthest = { reason: message.replace(/\.? \(\d+:\d+\)$/, ''), offset: pos }
    }
  }
  return furthest
}

const isNode = (value: unknown): value is Node => typeof (value as Partial<Node> | null)?.type === 'string'

/** Visits each node before its children. It does not recurse, as generated code can nest deeply. */
export function walk(root: Node, visit: (node: Node) => void): void {
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    visit(node)
    for (const value of Object.values(node) as unknown[]) {
      if (Array.isArray(value)) for (const item of value.filter(isNode)) pending.push(item)
      else if (isNode(value)) pending.push(value)
    }
  }
}
