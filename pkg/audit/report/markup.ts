// HTML in which a page's own text stays text.
import { escapeUTF8 } from 'entities'

export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[]

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join('')
  return content instanceof Markup ? content.text : escapeUTF8(String(content === false ? '' : (content ?? '')))
}

/** Whatever is put into it is escaped, unless it was made by this too. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(''))
}

/** A sentence of the audit, which has code between backticks. */
export function prose(text: string): Content {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? markup`<code>${part}</code>` : part))
}

export function list(items: Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map(item => markup`<li>${item}</li>`)}</ul>`
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`
