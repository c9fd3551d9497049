// All that a check may do with a page. The command and `auditPage` each have a window of their own.
import type { Page } from 'playwright-core'
import type { InPage } from './page/kit.js'
import type { MatchedRule } from './source-place.js'

/** What a window has besides its width. A window that cannot set one of these keeps its own. */
export interface View {
  /** In CSS pixels. */
  height?: number | undefined
  /** Device pixels to a CSS pixel. */
  ratio?: number | undefined
  /** The browser's default, which is 16 unless a visitor has changed it. */
  fontSize?: number | undefined
  /** Whether a scrollbar takes room. It does from 768px up, unless this says otherwise. */
  hasScrollbar?: boolean | undefined
}

/** A document, a stylesheet or a script, as the server sent it. */
export interface Resource {
  url: string
  kind: 'Stylesheet' | 'Document' | 'Script'
  headers: { name: string; value: string }[]
  body: Buffer
}

export interface AuditWindow {
  readonly page: Page
  /** Whether the audit has opened the page itself. Only then has it fifths of a pixel, all of a `View`, and fresh loads. */
  readonly isOurs: boolean
  readonly mayPress: boolean

  /** Sets the width, and waits until the page is still. */
  resize(width: number, view?: View): Promise<void>

  /** Like `resize`, but as a visitor gets it who opens the page at this width. That may take a fresh load. */
  arriveAt(width: number, view?: View): Promise<void>

  /** Waits until the page is still, after a scroll, a press or a change of CSS. */
  settle(): Promise<void>

  /** Lets this many milliseconds pass for the page. */
  wait(milliseconds: number): Promise<void>

  /** Runs a function in the page. It is sent as text, and its arguments and result as JSON. */
  run<Args extends unknown[], Result>(work: InPage<Args, Result>, ...args: Args): Promise<Awaited<Result>>

  /** Call it before a press. From then on, the page can only read from its server. */
  blockWrites(): Promise<void>

  /** The media query lists that scripts have given to `matchMedia`, as far as they are known. */
  scriptLists(): Promise<string[]>

  /** What the page has loaded, as far as it is known. */
  resources(): Resource[]

  /** The style rules that now apply to an element, the strongest first, as far as they are known. */
  rulesOn(key: string): Promise<MatchedRule[]>
}
