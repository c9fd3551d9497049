// Reads and writes the text of a list or a declaration, which PostCSS keeps in several parts and spellings.
import type { AtRule, Declaration } from 'postcss'
import type { Edit } from '../../core/types.js'
import { applyEdits } from '../../text/edits.js'
import type { OccurrenceNode } from './pieces.js'

/** `value` has no comments. `raw` has them, and postcss-scss keeps its `//` ones in `scss`. */
interface Spellings {
  value: string
  raw: string
  scss?: string
}

const COMMENT_OR_LITERAL = /(\/\/[^\r\n]*|\/\*.*?\*\/)|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^)]*\)/gis
const FALLBACK = /^(?<prop>[^:\s]+)(?<between>\s*:\s*)(?<value>.*?)(?<important>\s*!\s*important)?;\s*$/is

/** Undefined if the node has no comments, or if a plugin has replaced the text that had them. */
function spellingsOf(node: OccurrenceNode): Spellings | undefined {
  const [spellings, value] = node.type === 'atrule' ? [node.raws.params, node.params] : [node.raws.value, node.value]
  return spellings?.value === value ? spellings : undefined
}

export function isInScss(node: OccurrenceNode): boolean {
  return spellingsOf(node)?.scss !== undefined
}

function headOf(node: OccurrenceNode): string {
  return node.type === 'atrule' ? (node.raws.afterName ?? ' ') : node.prop + (node.raws.between ?? ': ')
}

function tailOf(node: OccurrenceNode): string {
  return node.type === 'decl' && node.important ? (node.raws.important ?? ' !important') : ''
}

/** As it will be printed: all that follows an at-rule's name, or a whole declaration. */
export function textOf(node: OccurrenceNode): string {
  const spellings = spellingsOf(node)
  const body = spellings?.scss ?? spellings?.raw ?? (node.type === 'atrule' ? node.params : node.value)
  return headOf(node) + body + tailOf(node)
}

function respell(written: string, isScss: boolean): Spellings {
  const withComments = (replace: (comment: string, at: number) => string) =>
    written.replace(COMMENT_OR_LITERAL, (match, comment: string | undefined, at: number) =>
      comment && (isScss || comment.startsWith('/*')) ? replace(comment, at) : match
    )
  // As in PostCSS, a comment stays where the words around it would join without it.
  const separates = (comment: string, at: number) =>
    /^[^\s,]\S$/.test(written.charAt(at - 1) + written.charAt(at + comment.length))
  const value = withComments((comment, at) => (separates(comment, at) ? comment : ''))
  if (!isScss) return { value, raw: written }
  const asCss = (comment: string) => `/*${comment.slice(2).replace(/\*\/|\/\*/g, '*//*')}*/`
  return { value, raw: withComments(comment => (comment.startsWith('//') ? asCss(comment) : comment)), scss: written }
}

/** Sets the params or the value. */
function setBody(node: OccurrenceNode, body: string): void {
  const spellings = spellingsOf(node) && respell(body, isInScss(node))
  if (node.type === 'atrule') node.params = spellings?.value ?? body
  else node.value = spellings?.value ?? body
  if (spellings) node.raws[node.type === 'atrule' ? 'params' : 'value'] = spellings
}

function editList(rule: AtRule, text: string, edits: Edit[]): void {
  const edited = applyEdits(text, edits)
  const kept = Math.min(headOf(rule).length, edits[0]?.start ?? 0)
  const body = edited.slice(kept).trimStart()
  rule.raws.afterName = edited.slice(0, edited.length - body.length)
  setBody(rule, body)
}

function editDeclaration(declaration: Declaration, text: string, edits: Edit[]): void {
  for (const fallback of edits.filter(edit => edit.end === 0)) {
    const { prop, between, value, important } = FALLBACK.exec(fallback.text)?.groups ?? {}
    const raws = { before: declaration.raws.before, between, important }
    declaration.cloneBefore({ prop, value, important: important !== undefined, raws })
  }
  const inValue = edits.filter(edit => edit.end > 0)
  if (inValue.length === 0) return
  const edited = applyEdits(text, inValue)
  setBody(declaration, edited.slice(headOf(declaration).length, edited.length - tailOf(declaration).length))
}

/** @param text What `textOf` gave, in which the edits count. */
export function editNode(node: OccurrenceNode, text: string, edits: Edit[]): void {
  if (node.type === 'atrule') editList(node, text, edits)
  else editDeclaration(node, text, edits)
}
