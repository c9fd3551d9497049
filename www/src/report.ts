// The summary, and the list of every finding and change.
import type { Analysis } from './analysis.js'
import { type Content, badge, button, byId, count, element, prose, scrollWithin, shorten, singleClick } from './dom.js'
import { type Entry, type Topic, isOpen, tally, titleOf, toTopics } from './entries.js'
import { browserList } from './names.js'
import { fillList } from './paged-list.js'
import type { Place } from './spans.js'

export interface ReportActions {
  lineAt: (place: Place) => number
  reveal: (place: Place) => void
  fix: (entries: Entry[]) => void
  fixAll: () => void
}

/** One place of an entry, to which Previous and Next lead. */
interface Stop {
  entry: Entry
  place: Place
}

const fixVerb = ({ kind }: Entry) => (kind === 'change' ? 'Apply' : 'Fix')

/** Of the changes it makes only the fallbacks, and closes gaps as their findings. */
const isForFixAll = ({ fix, steps }: Entry) =>
  steps ? steps.some(step => step === 'add' || step === 'replace') : fix !== undefined

export class Report {
  readonly #actions: ReportActions
  readonly #list = byId('entries')
  readonly #fixAll = byId('fix-all', HTMLButtonElement)
  readonly #previous = byId('previous', HTMLButtonElement)
  readonly #next = byId('next', HTMLButtonElement)
  #files: Analysis['files'] = []
  /** Those of each topic, in the order of the list. */
  #stops = new Map<Topic, Stop[]>()
  #current: Stop | undefined
  #openTopic: (index: number) => unknown = () => undefined
  #rowFinders = new Map<Topic, ReturnType<typeof fillList>>()

  constructor(actions: ReportActions) {
    this.#actions = actions
    this.#previous.addEventListener('click', () => this.#step(-1))
    this.#next.addEventListener('click', () => this.#step(1))
    this.#fixAll.addEventListener('click', this.#onFix(actions.fixAll))
  }

  get #allStops(): Stop[] {
    return [...this.#stops.values()].flat()
  }

  /** With no analysis, there is nothing to claim. */
  show(analysis: Analysis | undefined): void {
    const { files = [], entries = [] } = analysis ?? {}
    const topics = toTopics(entries)
    const stopsOf = (topic: Topic) => topic.flatMap(entry => entry.places.map(place => ({ entry, place })))
    this.#files = files
    this.#stops = new Map(topics.map(topic => [topic, stopsOf(topic)]))
    this.#current = undefined
    this.#rowFinders.clear()
    const { scrollTop } = this.#list
    this.#openTopic = fillList(this.#list, topics, topic => this.#drawTopic(topic))
    this.#list.append(element('li', 'muted', ...prose(analysis ? describeCoverage(analysis) : 'Nothing was checked.')))
    this.#list.scrollTop = scrollTop

    byId('summary').textContent = analysis ? summarize(analysis) : 'Not checked'
    byId('position').textContent = entries.length > 0 ? count(this.#allStops.length, 'place') : ''
    this.#previous.disabled = this.#next.disabled = entries.length === 0
    this.#fixAll.disabled = !entries.some(isForFixAll)
  }

  /** Goes to the first finding that the output does not fix. */
  chooseFirstOpen(): void {
    const stop = this.#allStops.find(({ entry }) => isOpen(entry))
    if (stop) this.#choose(stop)
  }

  #choose(stop: Stop): void {
    const all = this.#allStops
    this.#current = stop
    this.#actions.reveal(stop.place)
    byId('position').textContent = `${all.indexOf(stop) + 1} of ${all.length}`
    this.#list.querySelector('[aria-current]')?.removeAttribute('aria-current')
    const row = this.#rowOf(stop)
    if (!row) return
    row.setAttribute('aria-current', 'true')
    scrollWithin(this.#list, row)
  }

  #rowOf(stop: Stop): HTMLElement | undefined {
    for (const [index, [topic, stops]] of [...this.#stops].entries()) {
      if (!stops.includes(stop)) continue
      this.#openTopic(index)
      return this.#rowFinders.get(topic)?.(stops.indexOf(stop))
    }
    return undefined
  }

  #step(by: 1 | -1): void {
    const all = this.#allStops
    const from = this.#current ? all.indexOf(this.#current) : by === 1 ? -1 : 0
    const stop = all[(from + by + all.length) % all.length]
    if (stop) this.#choose(stop)
  }

  #onFix(fix: () => void): (event: MouseEvent) => void {
    return singleClick(() => {
      fix()
      // The button that was pressed is gone, or off.
      this.#list.focus({ preventScroll: true })
    })
  }

  #fixButton(label: string, entries: Entry[]): HTMLElement {
    const fix = () => this.#actions.fix(entries)
    return button(label, this.#onFix(fix))
  }

  #drawTopic(topic: Topic): Content {
    const [first] = topic
    const heading = element('div', 'topic-heading', element('h3', '', titleOf(first)))
    heading.classList.toggle('is-problem', isOpen(first))
    if (first.isFixed && first.kind !== 'change') heading.append(badge('good', '✓ closed in the output'))
    const fixable = topic.filter(({ fix }) => fix)
    if (fixable.length > 1) heading.append(this.#fixButton(`${fixVerb(first)} all ${fixable.length}`, fixable))

    const message = element('p', '', ...prose(first.message))
    if (first.kind === 'change' && first.browsers?.length)
      message.append(' Needed by ', browserList(first.browsers), '.')
    const places = element('ul', 'places')
    const findRow = fillList(places, this.#stops.get(topic) ?? [], stop => this.#drawStop(stop), 2)
    this.#rowFinders.set(topic, findRow)
    return [heading, message, places]
  }

  #drawStop(stop: Stop): Content {
    const { entry, place } = stop
    const { path = '', text = '' } = this.#files[place.file] ?? {}
    const line = this.#actions.lineAt(place)
    const isSite = this.#files.length > 1
    const link = button(isSite ? `${path}:${line} ` : `Line ${line} `, () => this.#choose(stop), 'place')
    link.append(element('code', '', shorten(text.slice(place.start, place.end), 100)))
    if (!entry.fix || place !== entry.places[0]) return [link]
    const fix = this.#fixButton(fixVerb(entry), [entry])
    fix.setAttribute('aria-label', `${fixVerb(entry)} line ${line}${isSite ? ` of ${path}` : ''}`)
    return [link, fix]
  }
}

function summarize({ entries, unchecked }: Analysis): string {
  const parts = tally(entries)
  if (unchecked > 0) parts.push(`${unchecked.toLocaleString('en')} not checked`)
  return parts.join(', ') || 'No findings, no changes'
}

function describeCoverage({ files }: Analysis): string {
  const occurrences = files.flatMap(file => file.occurrences)
  if (occurrences.length === 0) return 'No media query or `image-set()` was found.'
  const off = occurrences.filter(({ isOn }) => !isOn).length
  const variable = occurrences.filter(({ isOn, hasVariable }) => isOn && hasVariable).length
  return [
    `Checked ${count(occurrences.length - off - variable, 'rule')} in ${count(files.length, 'file')}.`,
    off > 0 ? `Not checked: ${off} that a comment switches off.` : '',
    variable > 0 ? `Not checked: ${variable} with a variable, which the built files no longer have.` : ''
  ].join(' ')
}
