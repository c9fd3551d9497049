// Finds the widths at which links cannot be reached that can be in a narrower window and in a wider one.
import { type Navigation, type Reach, isSeveral, linksNotIn, reachLinks, steadyLinks } from '../../links.js'
import { type Range, type Run, exactRange, middleOf, runsOf } from '../../ranges.js'
import type { Look } from '../../sweep.js'
import type { AuditWindow, View } from '../../window.js'

/** Two buttons are pressed to learn which links a page has, and more before one is called missing. */
const [FEW, MANY] = [2, 8]

/** Neighbouring widths with the same links and buttons, and no breakpoint between them. */
interface Stretch extends Navigation {
  widths: number[]
  /** The one at which its buttons are pressed. */
  width: number
}

function stretchesOf(looks: Look<Navigation>[], breakpoints: number[]): Stretch[] {
  const stretches: Stretch[] = []
  for (const { width, reading } of looks) {
    const last = stretches.at(-1)
    const isAlike = last && String([last.links, last.buttons]) === String([reading.links, reading.buttons])
    if (isAlike && !breakpoints.includes(width)) last.widths.push(width)
    else stretches.push({ ...reading, width, widths: [width] })
  }
  return stretches
}

export interface Gap {
  range: Range
  /** A width in the range, and one on each side at which the links can be reached. */
  widths: { at: number; narrower: number; wider: number }
  links: string[]
}

export class GapFinder {
  readonly #window: AuditWindow
  readonly #view: View
  readonly #stretches: Stretch[]
  readonly #reaches = new Map<string, Reach>()

  constructor(window: AuditWindow, view: View, looks: Look<Navigation>[], breakpoints: number[]) {
    this.#window = window
    this.#view = view
    this.#stretches = stretchesOf(looks, breakpoints)
  }

  async #reach(stretch: Stretch): Promise<Reach> {
    if (stretch.buttons.length === 0) return { links: stretch.links, deadButtons: [] }
    // Stretches that look the same are taken to open the same links.
    const key = String([stretch.buttons, stretch.links])
    let reach = this.#reaches.get(key)
    if (!reach) {
      await this.#window.resize(stretch.width, this.#view)
      reach = await reachLinks(this.#window, stretch.width, { mostPresses: FEW, view: this.#view })
      this.#reaches.set(key, reach)
    }
    return reach
  }

  /** Those of the links that cannot be reached in the window as it is now. */
  async missingHere(width: number, wanted: string[], mostPresses = MANY): Promise<string[]> {
    const { links } = await reachLinks(this.#window, width, { wanted, mostPresses, view: this.#view })
    return linksNotIn(wanted, links)
  }

  async missingAt(width: number, wanted: string[], mostPresses = MANY): Promise<string[]> {
    await this.#window.resize(width, this.#view)
    return this.missingHere(width, wanted, mostPresses)
  }

  /** A button that seems to open nothing may open what we cannot see. If it goes, something must take its place. */
  async #losesItsButton(narrower: Stretch, own: Stretch): Promise<boolean> {
    const gone = narrower.buttons.filter(button => !own.buttons.includes(button))
    const isReplaced =
      own.buttons.some(button => !narrower.buttons.includes(button)) || linksNotIn(own.links, narrower.links).length > 0
    if (gone.length === 0 || isReplaced) return false
    const { deadButtons } = await this.#reach(narrower)
    return !this.#window.mayPress || gone.some(button => deadButtons.includes(button))
  }

  /** The links of a wider stretch that do not show in this one. */
  async #hiddenIn(own: Stretch, narrower: Stretch[], wider: Stretch): Promise<string[]> {
    // What a button opens matters only if this stretch lacks that button, or any.
    const isLacking = (button: string) =>
      !own.buttons.includes(button) &&
      (own.buttons.length === 0 || narrower.some(({ buttons }) => buttons.includes(button)))
    return linksNotIn(wider.buttons.some(isLacking) ? (await this.#reach(wider)).links : wider.links, own.links)
  }

  /** The links that one stretch lacks, with the nearest stretches on each side that have them. */
  async #lostIn(index: number, own: Stretch): Promise<Omit<Gap, 'range'> | undefined> {
    // Without a press, a button counts as working.
    if (own.buttons.length > 0 && !this.#window.mayPress) return undefined
    const narrowerOnes = this.#stretches.slice(0, index).reverse()
    const widerOnes = new Map<Stretch, string[]>()
    for (const wider of this.#stretches.slice(index + 1))
      widerOnes.set(wider, await this.#hiddenIn(own, narrowerOnes, wider))
    const hidden = [...new Set([...widerOnes.values()].flat())]
    if (!isSeveral(hidden)) return undefined
    const unreached = own.buttons.length > 0 ? await this.missingAt(own.width, hidden, FEW) : hidden

    for (const [wider, ofWider] of widerOnes) {
      const missing = ofWider.filter(link => unreached.includes(link))
      for (const narrower of isSeveral(missing) ? narrowerOnes : []) {
        const unknown = linksNotIn(missing, (await this.#reach(narrower)).links)
        const known = missing.filter(link => !unknown.includes(link))
        const links = isSeveral(known) ? known : (await this.#losesItsButton(narrower, own)) ? missing : []
        if (links.length > 0) return { links, widths: { at: own.width, narrower: narrower.width, wider: wider.width } }
      }
    }
    return undefined
  }

  async #confirm(run: Run, suspected: Omit<Gap, 'range'>): Promise<Gap | undefined> {
    const at = middleOf(run)
    const unreached = await this.missingAt(at, suspected.links)
    if (!isSeveral(unreached)) return undefined
    await this.#window.resize(suspected.widths.wider, this.#view)
    const steady = await steadyLinks(this.#window, unreached)
    if (!isSeveral(steady)) return undefined
    await this.#window.arriveAt(at, this.#view)
    const links = await this.missingHere(at, steady)
    if (!isSeveral(links)) return undefined
    const range = await exactRange(run, async width => isSeveral(await this.missingAt(width, links)))
    return { range, links, widths: { ...suspected.widths, at } }
  }

  async findGaps(): Promise<Gap[]> {
    const lost = new Map<number, Omit<Gap, 'range'>>()
    for (const [index, stretch] of this.#stretches.entries()) {
      const suspected = index > 0 && (await this.#lostIn(index, stretch))
      if (suspected) for (const width of stretch.widths) lost.set(width, suspected)
    }
    const gaps: Gap[] = []
    for (const run of runsOf(
      this.#stretches.flatMap(({ widths }) => widths),
      width => lost.has(width)
    )) {
      const suspected = lost.get(middleOf(run))
      const gap = suspected && (await this.#confirm(run, suspected))
      // A single width is an `odd-layout`.
      if (gap && gap.range.to > gap.range.from) gaps.push(gap)
    }
    return gaps
  }
}
