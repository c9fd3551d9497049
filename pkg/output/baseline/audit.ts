// Tells whether what the audit saw on a page is within what the baseline knows.

/** A check of the layout lists only this many elements, the worst first. */
const MOST_ELEMENTS = 5

/** From the mildest. Any other change is compared only with itself. */
const CHANGES = ['changes', 'appears', 'vanishes', 'opens-nothing']

interface AuditElement {
  selector: string
  text: string
  change: string
  controls: number
}

/** Where a finding is on one page, and how bad. */
export interface OnPage {
  page: string
  severity: string
  elements: AuditElement[]
  width?: number | undefined
  from?: number | undefined
  to?: number | undefined
  fontSize?: number | undefined
  urls?: string[] | undefined
  screens?: { width: number; ratio: number }[] | undefined
}

/** A selector is not unique, so a control is told by its text. The text also outlasts a class with an unusual hash. */
function isSame(element: AuditElement, known: AuditElement): boolean {
  if (element.text === known.text) return element.selector === known.selector || element.text !== ''
  return element.selector === known.selector && element.controls !== 1
}

function isNoWorse({ change, controls }: AuditElement, known: AuditElement): boolean {
  const isMilder = CHANGES.slice(0, Math.max(CHANGES.indexOf(known.change), 0)).includes(change)
  return (change === known.change || isMilder) && controls <= known.controls
}

function covers(known: OnPage, found: OnPage): boolean {
  const { from = -Infinity, to = Infinity, fontSize = found.fontSize, urls } = known
  const isInRange = (found.from ?? from) >= from && (found.to ?? to) <= to && found.fontSize === fontSize
  const isSameImage = found.urls?.some(url => urls?.includes(url)) ?? true
  const isAsBad = known.severity === 'error' || found.severity !== 'error'
  return found.page === known.page && found.width === known.width && isInRange && isSameImage && isAsBad
}

/**
 * A fix can split a finding or join two, so each screen and element may be in any of the records. It takes the elements
 * of images out of those, as two images can have one name once their hashes are gone.
 */
export function isWithin(found: OnPage, all: OnPage[]): boolean {
  const records = all.filter(known => covers(known, found))
  const screens = records.flatMap(known => known.screens ?? [])
  const unused = records.map(({ elements }) => (found.urls ? elements : [...elements]))
  // A fix can make room in a full list for an element that was there before.
  const lastListed = records.flatMap(({ elements, urls }) => (urls ? [] : elements.slice(MOST_ELEMENTS - 1).slice(-1)))

  function isKnown(element: AuditElement): boolean {
    for (const elements of unused) {
      const index = elements.findIndex(known => isSame(element, known) && isNoWorse(element, known))
      if (index !== -1) return elements.splice(index, 1).length > 0
    }
    return lastListed.some(last => isNoWorse(element, last))
  }

  return (
    records.length > 0 &&
    (found.screens ?? []).every(it => screens.some(({ width, ratio }) => width === it.width && ratio === it.ratio)) &&
    found.elements.every(isKnown)
  )
}
