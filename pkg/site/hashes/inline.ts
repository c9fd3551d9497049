// The parts of a page that a Content Security Policy can allow by their hash.
import { Parser } from 'htmlparser2'

const CODE = new Set(['style', 'script'])
const NESTING = new Set([...CODE, 'svg', 'foreignobject', 'foreignObject'])

/** No other element has to be tracked, so a page of unclosed tags builds no deep stack. */
class FlatParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return !NESTING.has(name)
  }
}

/** The text of each `<style>`, `<script>` and `style` attribute, in order, as a browser would hash it. */
export function inlineCode(page: string, xmlMode: boolean): string[] {
  const found: string[][] = []
  let open: string[] | undefined
  const parser = new FlatParser(
    {
      onopentag(name, { style, srcdoc }) {
        if (style !== undefined) found.push([style])
        if (srcdoc !== undefined) for (const code of inlineCode(srcdoc, false)) found.push([code])
        if (CODE.has(name)) found.push((open = []))
      },
      ontext: text => open?.push(text),
      onclosetag(name) {
        if (CODE.has(name)) open = undefined
      }
    },
    { xmlMode }
  )
  parser.end(page.replace(/\r\n?/g, '\n'))
  return found.map(parts => parts.join(''))
}
