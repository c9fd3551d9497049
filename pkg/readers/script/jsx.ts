// Reads the tags of JSX that offer images.
import type { Excerpt } from '../excerpt.js'
import { type ImageTag, UNKNOWN, loadingOf, srcsetPassages } from '../image-tags.js'
import { attributeValue } from '../markup/references.js'
import type { Passage } from '../passage.js'
import type { JsxTag, Node } from './parse.js'
import { nameOf } from './uses.js'

/** JSX has character references in place of escapes. */
export function jsxString(script: Excerpt, { start, end }: Node): Excerpt {
  return attributeValue(script, { start: start + 1, end: end - 1 }, script.text.charAt(start), false)
}

export function readJsxTag(script: Excerpt, { name, attributes }: JsxTag): Passage[] {
  const values = new Map(
    attributes.map(node =>
      node.type === 'JSXAttribute' ? [nameOf(node.name)?.toLowerCase() ?? '', node.value] : ['', null]
    )
  )
  const tag: ImageTag = {
    element: /^[a-z].*/.exec(nameOf(name) ?? '')?.[0] ?? '',
    names: [...values.keys()],
    valueOf(name) {
      const value = values.get(name)
      if (value === undefined) return undefined
      return value?.type === 'Literal' ? jsxString(script, value) : UNKNOWN
    }
  }
  return srcsetPassages(tag, tag.element === 'img' ? loadingOf(tag) : UNKNOWN)
}
