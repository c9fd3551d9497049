// The editor knows only `\n`. This keeps what it drops, so that untouched bytes come back as they were.
import { type ChangeSet, MapMode, Text } from '@codemirror/state'

export interface Contents {
  /** With `\n` for every line ending and no BOM. All offsets on the page are in this text. */
  doc: Text
  bom: string
  /** The line ending of most lines, and of new ones. */
  newline: string
  /** The other line endings, by their offset in the editor. */
  oddEndings: [offset: number, ending: string][]
}

export function fromText(text: string): Contents {
  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  const endings: Contents['oddEndings'] = []
  let dropped = 0
  const plain = text.slice(bom.length).replace(/\r\n?|\n/g, (ending, offset: number) => {
    endings.push([offset - dropped, ending])
    dropped += ending.length - 1
    return '\n'
  })
  const newline = dropped > endings.length / 2 ? '\r\n' : '\n'
  const oddEndings = endings.filter(([, ending]) => ending !== newline)
  return { doc: Text.of(plain.split('\n')), bom, newline, oddEndings }
}

/** The text as it is in its file. */
export function toText({ doc, bom, newline, oddEndings }: Contents): string {
  let text = bom
  let from = 0
  for (const [offset, ending] of oddEndings) {
    text += doc.sliceString(from, offset, newline) + ending
    from = offset + 1
  }
  return text + doc.sliceString(from, undefined, newline)
}

export const editorText = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')

/** Moves an offset in a file's text to the editor's. */
export function editorOffsets(text: string): (offset: number) => number {
  const dropped = Array.from(text.matchAll(/^\uFEFF|\r(?=\n)/g), ({ index }) => index)
  return offset => {
    let [fewest, most] = [0, dropped.length]
    while (fewest < most) {
      const middle = (fewest + most) >> 1
      if ((dropped[middle] ?? Infinity) < offset) fewest = middle + 1
      else most = middle
    }
    return offset - fewest
  }
}

export function withChanges(contents: Contents, changes: ChangeSet): Contents {
  const oddEndings: Contents['oddEndings'] = []
  for (const [offset, ending] of contents.oddEndings) {
    const moved = changes.mapPos(offset, 1, MapMode.TrackAfter)
    if (moved !== null) oddEndings.push([moved, ending])
  }
  return { ...contents, doc: changes.apply(contents.doc), oddEndings }
}
