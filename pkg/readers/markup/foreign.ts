// Tells whether a place in an HTML page is in SVG or MathML, where a `<style>` contains markup and not raw text.
// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inforeign

const ROOTS = new Set(['svg', 'math'])
const HOLDS_HTML = new Set(['foreignobject', 'desc', 'title', 'mi', 'mo', 'mn', 'ms', 'mtext'])
const ENDS_FOREIGN = new Set(
  `b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta nobr
  ol p pre ruby s small span strong strike sub sup table tt u ul var`.split(/\s+/)
)

export class ForeignElements {
  #open: string[] = []
  /** How often each name is open, so that an end tag never searches the stack in vain. */
  #counts = new Map<string, number>()

  get isInside(): boolean {
    // Each tag asks. Reading index -1 is slow, and Safari 15.0 has no `at()`.
    const { length } = this.#open
    return length > 0 && !HOLDS_HTML.has(this.#open[length - 1] ?? '')
  }

  start(name: string, isSelfClosing: boolean): void {
    if (this.isInside && ENDS_FOREIGN.has(name)) this.#leave()
    if (isSelfClosing || !(this.isInside || ROOTS.has(name))) return
    this.#open.push(name)
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1)
  }

  end(name: string): void {
    if (this.#open.length === 0) return
    if (this.#counts.get(name)) while (this.#pop() !== name);
    // An end tag that matches no foreign element is taken to close the HTML around them.
    else this.#leave()
  }

  #leave(): void {
    while (this.isInside) this.#pop()
  }

  #pop(): string {
    const name = this.#open.pop() ?? ''
    this.#counts.set(name, (this.#counts.get(name) ?? 1) - 1)
    return name
  }
}
