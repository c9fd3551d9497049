// Tells whether a finding of the audit is within what the baseline knows.

/** The audit lists only this many elements of a finding, the worst first. */
const MOST_ELEMENTS = 5

/** From the mildest. */
const CHANGES = ['changes', 'appears', 'overflows', 'vanishes', 'opens-nothing']

interface AuditElement {
  selector: string
  text: string
  change?: string | undefined
  controls?: number | undefined
}

/** The fields of a finding that say where it is, and how bad. */
export interface AuditRecord {
  code: string
  severity: string
  page: string
  pages: string[]
  elements: AuditElement[]
  width?: number | undefined
  from?: number | undefined
  to?: number | undefined
  fontSize?: number | undefined
  url?: string | undefined
  screens?: { width: number; ratio: number }[] | undefined
}

/** A selector is not unique, so a control is told by its text. The text also outlasts a class with an unusual hash. */
function isSame(element: AuditElement, known: AuditElement): boolean {
  if (element.text === known.text) return element.selector === known.selector || element.text !== ''
  return element.selector === known.selector && element.controls !== 1
}

function isNoWorse({ change = '', controls = 0 }: AuditElement, known: AuditElement): boolean {
  return CHANGES.indexOf(change) <= CHANGES.indexOf(known.change ?? '') && controls <= (known.controls ?? 0)
}

/** A fix can bring an element into the list that was there before: on another page, or past the end of a full list. */
function mayHaveBeenUnlisted(element: AuditElement, found: AuditRecord, known: AuditRecord): boolean {
  const limits = found.page === known.page ? known.elements.slice(MOST_ELEMENTS - 1).slice(-1) : known.elements
  return limits.some(limit => isNoWorse(element, limit))
}

export const isAboutTheSame = (found: AuditRecord, known: AuditRecord): boolean =>
  found.code === known.code && found.width === known.width && found.url === known.url

/** A fix can split a finding or join two, so each page, screen and element may be in any of `records`. */
export function isWithin(found: AuditRecord, records: AuditRecord[]): boolean {
  const asBad = records.filter(
    ({ from = -Infinity, to = Infinity, fontSize = found.fontSize, severity }) =>
      (found.from ?? from) >= from &&
      (found.to ?? to) <= to &&
      found.fontSize === fontSize &&
      (severity === 'error' || found.severity !== 'error')
  )
  const screens = asBad.flatMap(known => known.screens ?? [])
  const unused = asBad.flatMap(known => known.elements)

  function isKnown(element: AuditElement): boolean {
    const index = unused.findIndex(known => isSame(element, known) && isNoWorse(element, known))
    if (index !== -1) unused.splice(index, 1)
    return index !== -1 || asBad.some(known => mayHaveBeenUnlisted(element, found, known))
  }

  return (
    found.pages.every(page => asBad.some(known => known.pages.includes(page))) &&
    (found.screens ?? []).every(it => screens.some(({ width, ratio }) => width === it.width && ratio === it.ratio)) &&
    found.elements.every(isKnown)
  )
}
