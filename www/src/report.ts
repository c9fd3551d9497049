// The summary, and the list of every finding and change.
import type { Analysis } from './analysis.js'
import { type Content, badge, button, byId, count, element, prose, shorten } from './dom.js'
import { type Entry, type Topic, summarize, toTopics } from './entries.js'
import { nameBrowsers } from './names.js'
import { fillList } from './paged-list.js'

export interface ReportActions {
  lineAt: (offset: number) => number
  reveal: (entry: Entry) => void
  fix: (entries: Entry[]) => void
}

const TITLES: Partial<Record<Entry['kind'], string>> = {
  'breakpoint-gap': 'Gap',
  'breakpoint-overlap': 'Overlap',
  'doubled-sizes': 'Doubled sizes'
}

function titleOf({ kind, pair }: Entry): string {
  const title = TITLES[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('-', ' ')
  return pair ? `${title} at ${pair.lower}px` : title
}

const fixVerb = ({ kind }: Entry) => (kind === 'change' ? 'Apply' : 'Fix')

export class Report {
  readonly #actions: ReportActions
  readonly #list = byId('entries')
  readonly #fixAll = byId('fix-all', HTMLButtonElement)
  readonly #previous = byId('previous', HTMLButtonElement)
  readonly #next = byId('next', HTMLButtonElement)
  #text = ''
  #topics: Topic[] = []
  /** In the order of the list. */
  #entries: Entry[] = []
  #current: Entry | undefined
  #openTopic: (index: number) => unknown = () => undefined
  #rowFinders = new Map<Topic, ReturnType<typeof fillList>>()

  constructor(actions: ReportActions) {
    this.#actions = actions
    this.#previous.addEventListener('click', () => this.#step(-1))
    this.#next.addEventListener('click', () => this.#step(1))
    this.#fixAll.addEventListener('click', () => this.#fix(this.#entries.filter(({ kind }) => kind !== 'change')))
  }

  /** With no analysis, there is nothing to claim. */
  show(analysis: Analysis | undefined): void {
    const { text = '', findings = [], changes = [] } = analysis ?? {}
    this.#text = text
    this.#topics = toTopics([...findings, ...changes])
    this.#entries = this.#topics.flat()
    this.#current = undefined
    this.#rowFinders.clear()
    const { scrollTop } = this.#list
    this.#openTopic = fillList(this.#list, this.#topics, topic => this.#drawTopic(topic))
    this.#list.scrollTop = scrollTop
    if (analysis && this.#entries.length === 0) this.#list.append(element('li', 'muted', describeEmpty(analysis)))

    byId('summary').textContent = analysis ? summarize(findings, changes) : 'Not checked'
    byId('position').textContent = this.#entries.length > 0 ? count(this.#entries.length, 'place') : ''
    this.#previous.disabled = this.#next.disabled = this.#entries.length === 0
    this.#fixAll.disabled = !findings.some(({ fix }) => fix)
  }

  choose(entry: Entry): void {
    this.#current = entry
    this.#actions.reveal(entry)
    byId('position').textContent = `${this.#entries.indexOf(entry) + 1} of ${this.#entries.length}`
    this.#list.querySelector('[aria-current]')?.removeAttribute('aria-current')
    const row = this.#rowOf(entry)
    if (!row) return
    row.setAttribute('aria-current', 'true')
    const [list, { top, bottom }] = [this.#list.getBoundingClientRect(), row.getBoundingClientRect()]
    if (top < list.top || bottom > list.bottom) this.#list.scrollTop += bottom - list.bottom + list.height / 4
  }

  #rowOf(entry: Entry): HTMLElement | undefined {
    const topic = this.#topics.find(entries => entries.includes(entry))
    if (!topic) return undefined
    this.#openTopic(this.#topics.indexOf(topic))
    return this.#rowFinders.get(topic)?.(topic.indexOf(entry))
  }

  #step(by: 1 | -1): void {
    const { length } = this.#entries
    const from = this.#current ? this.#entries.indexOf(this.#current) : by === 1 ? -1 : 0
    const entry = this.#entries[(from + by + length) % length]
    if (entry) this.choose(entry)
  }

  #fix(entries: Entry[]): void {
    this.#actions.fix(entries)
    // The button that was pressed is gone.
    this.#list.focus({ preventScroll: true })
  }

  #drawTopic(topic: Topic): Content {
    const [first] = topic
    const heading = element('div', 'topic-heading', element('h3', '', titleOf(first)))
    heading.classList.toggle('is-problem', first.kind !== 'change' && !first.isMended)
    if (first.isMended) heading.append(badge('good', '✓ closed in the output'))
    const fixable = topic.filter(({ fix }) => fix).length
    if (fixable > 1) heading.append(button(`${fixVerb(first)} all ${fixable}`, () => this.#fix(topic)))

    const message = element('p', '', ...prose(first.message))
    if (first.browsers?.length) message.append(' Needed by ', nameBrowsers(first.browsers), '.')
    const places = element('ul', 'places')
    const findRow = fillList(places, topic, entry => this.#drawPlace(entry), 2)
    this.#rowFinders.set(topic, findRow)
    return [heading, message, places]
  }

  #drawPlace(entry: Entry): Content {
    const line = this.#actions.lineAt(entry.start)
    const place = button(`Line ${line} `, () => this.choose(entry), 'place')
    place.append(element('code', '', shorten(this.#text.slice(entry.start, entry.end), 100)))
    if (!entry.fix) return [place]
    const fix = button(fixVerb(entry), () => this.#fix([entry]))
    fix.setAttribute('aria-label', `${fixVerb(entry)} line ${line}`)
    return [place, fix]
  }
}

function describeEmpty({ sites }: Analysis): string {
  if (sites.length === 0) return 'There is no media query or image-set() to check.'
  const off = sites.filter(({ isOn }) => !isOn).length
  const variable = sites.filter(({ isOn, hasVariable }) => isOn && hasVariable).length
  return [
    `Checked ${count(sites.length - off - variable, 'rule')}.`,
    off > 0 ? `Skipped ${off} that a comment switches off.` : '',
    variable > 0 ? `Skipped ${variable} with a Sass or Less variable.` : ''
  ].join(' ')
}
