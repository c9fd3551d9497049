// The source map of a text with edits.
import { currentHost } from './host.js'
import type { Edit, SourceMap } from './types.js'

export function sourceMap(css: string, edits: Edit[], source: string): SourceMap {
  const MagicString = currentHost().loadMagicString()
  const edited = new MagicString(css)
  for (const { start, end, text } of edits) {
    if (start === end) edited.appendLeft(start, text)
    else edited.update(start, end, text)
  }
  return edited.generateMap({ source, includeContent: true, hires: 'boundary' })
}
