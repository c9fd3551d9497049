// The table of the screens on which an image has its fault.
import type { Sighting } from '../check.js'
import { type ImageFields, type ScreenFacts, bytesText } from '../images/sighting.js'
import { type Content, markup } from './markup.js'

/** Only a finding about an image has any. */
export const screensOf = ({ fields }: Sighting): ScreenFacts[] => (fields as Partial<ImageFields>).screens ?? []

const pixelsText = (width: number) => `${width}px`

type Figure = 'shownWidth' | 'fileWidth' | 'bytes' | 'neededBytes' | 'status'

const COLUMNS: [heading: string, field: Figure, text: (value: number) => string][] = [
  ['Shown at', 'shownWidth', pixelsText],
  ['File width', 'fileWidth', pixelsText],
  ['Loads', 'bytes', bytesText],
  ['Needs', 'neededBytes', bytesText],
  ['Status', 'status', String]
]

export function screensTable(screens: ScreenFacts[]): Content {
  const columns = COLUMNS.filter(([, field]) => screens.some(screen => screen[field] !== undefined))
  function row(screen: ScreenFacts): Content {
    const cells = columns.map(
      ([, field, text]) => markup`<td>${screen[field] === undefined ? '' : text(screen[field])}</td>`
    )
    return markup`<tr><th scope="row">${screen.width}px at ${screen.ratio}x</th>${cells}</tr>`
  }
  const headings = ['Screen', ...columns.map(([heading]) => heading)].map(
    heading => markup`<th scope="col">${heading}</th>`
  )
  return (
    screens.length > 0 && markup`<table><thead><tr>${headings}</tr></thead><tbody>${screens.map(row)}</tbody></table>`
  )
}
