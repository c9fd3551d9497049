// Asks the browser's inspector which rules apply to an element, and where they stand in the files.
import type { CDPSession } from 'playwright-core'
import { type MatchedRule, type SourcePlace, decodeResource } from '../source-place.js'
import type { Files } from './traffic.js'

/** These count from 0. */
interface LineRange {
  startLine: number
  startColumn: number
  endLine: number
  endColumn: number
}

interface SheetHeader {
  styleSheetId: string
  sourceURL: string
  /** Whether it is a `<style>` that the server sent. */
  isInline: boolean
  ownerNode?: number
  startLine: number
  startColumn: number
}

type Locate = (range: LineRange) => SourcePlace

const offsetsOf = (pattern: RegExp, text: string) => Array.from(text.matchAll(pattern), ({ index }) => index)

const NOT_ASCII = /[^\0-\x7f]/g

/** @param inspected The text as the inspector has it. It may have guessed another encoding, so only its ASCII counts. */
function locator(path: string, text: string, inspected = text, sheet = { startLine: 0, startColumn: 0 }): Locate {
  const file = { path, read: () => text }
  const lineStarts = [0, ...offsetsOf(/\n/g, inspected).map(offset => offset + 1)]
  const [theirs, ours] = inspected === text ? [[], []] : [offsetsOf(NOT_ASCII, inspected), offsetsOf(NOT_ASCII, text)]
  function offsetOf(line: number, column: number): number {
    const given = (lineStarts[sheet.startLine + line] ?? 0) + (line === 0 ? sheet.startColumn : 0) + column
    let offset = given - theirs.filter(other => other < given).length
    for (const other of ours) if (other <= offset) offset++
    return offset
  }
  return range => ({
    file,
    start: offsetOf(range.startLine, range.startColumn),
    end: offsetOf(range.endLine, range.endColumn)
  })
}

export class Rules {
  readonly #session: CDPSession
  readonly #files: Files
  readonly #headers = new Map<string, SheetHeader>()
  readonly #locators = new Map<string, Promise<Locate | undefined>>()
  #enabled: Promise<unknown> | undefined

  constructor(session: CDPSession, files: Files) {
    this.#session = session
    this.#files = files
    session.on('CSS.styleSheetAdded', ({ header }) => this.#headers.set(header.styleSheetId, header))
  }

  /** Vite's dev server sends a stylesheet as a script, which makes a `<style>` and notes the source's path on it. */
  async #addressOfModule({ ownerNode }: SheetHeader): Promise<string | undefined> {
    if (ownerNode === undefined) return undefined
    const { attributes = [] } = (await this.#session.send('DOM.describeNode', { backendNodeId: ownerNode })).node
    const at = attributes.indexOf('data-vite-dev-id')
    const id = at < 0 ? undefined : JSON.stringify(attributes[at + 1])
    return id && this.#files.inOrder.find(({ kind, body }) => kind === 'Script' && body.includes(id))?.url
  }

  async #locatorOf(styleSheetId: string): Promise<Locate | undefined> {
    const header = this.#headers.get(styleSheetId)
    if (!header) return undefined
    const resource = this.#files.resources.get(header.sourceURL.replace(/#.*/s, ''))
    const text = resource && decodeResource(resource).text
    if (resource && text && header.isInline) return locator(resource.url, text, text.replace(/^\uFEFF/, ''), header)
    const isFile = resource?.kind === 'Stylesheet'
    const address = isFile ? resource.url : await this.#addressOfModule(header)
    if (address === undefined) return undefined
    const inspected = (await this.#session.send('CSS.getStyleSheetText', { styleSheetId })).text
    return locator(address, isFile && text ? text : inspected, inspected)
  }

  async #place(styleSheetId: string | undefined, range: LineRange | undefined): Promise<SourcePlace | undefined> {
    if (styleSheetId === undefined || !range) return undefined
    if (!this.#locators.has(styleSheetId)) this.#locators.set(styleSheetId, this.#locatorOf(styleSheetId))
    return (await this.#locators.get(styleSheetId))?.(range)
  }

  /** The inspector slows a page, so it starts only when there is a finding to explain. */
  async #enable(): Promise<void> {
    await this.#session.send('DOM.getDocument', { depth: 0 })
    await this.#session.send('CSS.enable')
  }

  async on(objectId: string): Promise<MatchedRule[]> {
    await (this.#enabled ??= this.#enable())
    const { nodeId } = await this.#session.send('DOM.requestNode', { objectId })
    const { matchedCSSRules = [], inlineStyle } = await this.#session.send('CSS.getMatchedStylesForNode', { nodeId })
    const rules = matchedCSSRules.map(({ rule }) => rule).filter(({ origin }) => origin === 'regular')
    const found: MatchedRule[] = []
    for (const { style, media = [] } of [...rules, { style: inlineStyle }]) {
      const conditions = await Promise.all(media.map(({ styleSheetId, range }) => this.#place(styleSheetId, range)))
      // The longhands that a shorthand stands for are listed too, without a range.
      const written = style?.cssProperties.filter(({ range, disabled }) => range && !disabled) ?? []
      const declarations = written.map(async ({ name, value, range }) => ({
        name: name.toLowerCase(),
        value,
        place: await this.#place(style?.styleSheetId, range)
      }))
      found.unshift({ conditions: conditions.filter(place => !!place), declarations: await Promise.all(declarations) })
    }
    return found
  }
}
