// What a check is, and what it finds.
import type { Settings } from '../core/options.js'
import type { Code } from '../core/types.js'
import type { Description } from './page/naming.js'
import type { Range } from './ranges.js'
import type { SourcePlace } from './source-place.js'
import type { Probes, Sweep } from './sweep.js'
import type { AuditWindow, Resource, View } from './window.js'

/** `error` if a visitor loses a control, content or an image, or must scroll sideways. */
export type Severity = 'error' | 'warning'

export interface NamedElement extends Description {
  /** What happens to it, in a word, such as `vanishes`. */
  change: string
}

/** What to do about a finding. */
export interface Advice {
  text: string
  /** What to paste: CSS, an attribute or a command. */
  code?: string
}

/** A state of the page that is worth a picture. */
export interface Scene extends View {
  width: number
  /** Whether it shows the fault, and not how it should be. */
  isBroken: boolean
  /** The page is opened at the first of these, and resized to each of the others and then to `width`. */
  via?: number[]
}

/** What one check has seen on one page. */
export interface Sighting<Fields = object> {
  severity: Severity
  /** Sightings with one code and one cause are one finding, whichever pages they are on. */
  cause: string
  /** The heaviest of them speaks for all. */
  weight: number
  /** What a visitor sees, and where. */
  message: string
  /** The widths that have the fault. */
  range?: Range
  elements: NamedElement[]
  /** The key of each element, for the pictures. */
  keys: string[]
  /** The rule or the tag that causes it comes first. */
  places: SourcePlace[]
  /** More fields for JSON. */
  fields: Fields
  /** More lines for a person. */
  lines: string[]
  advice?: Advice | undefined
  scenes: Scene[]
}

/** A page after its sweep. */
export interface Survey {
  /** What to call the page. */
  page: string
  window: AuditWindow
  sweep: Sweep
  settings: Settings
  /** Names something that could not be seen, to follow "Not seen: ". */
  notSeen: (what: string) => void
}

export interface Finding<Fields = object> extends Sighting<Fields> {
  code: Code
  /** The page on which it is worst, which the other fields are of. */
  page: string
  pages: string[]
  /** What was seen on each page, that one included. */
  sightings: { page: string; sighting: Sighting<Fields> }[]
}

export interface SurveyedPage {
  page: string
  breakpoints: number[]
  resources: Resource[]
  /** Opens the page again, with these files in place of its own. */
  revisit: <Result>(replacements: Resource[], work: (window: AuditWindow) => Promise<Result>) => Promise<Result>
}

/** A site once all its pages are surveyed. */
export interface SurveyedSite {
  /** Empty where the audit cannot open pages itself. */
  pages: SurveyedPage[]
  settings: Settings
  /** The command that closes these gaps in the audited files. There is none for a URL. */
  closingCommand: (breakpoints: number[], scripts: boolean) => string | undefined
  onError: (error: unknown, page: string) => void
}

export interface Check<Fields = object> extends Probes {
  code: Code
  /** It may ask the window for more looks, or try a change in the page and take it back. */
  find(survey: Survey): Promise<Sighting<Fields>[]>
  /** Completes its findings in place, with what takes all pages to know. */
  conclude?(findings: Finding<Fields>[], site: SurveyedSite): Promise<void>
  /** What the summary says of those of its findings that are reported. */
  summarize?(findings: Finding<Fields>[], site: SurveyedSite): { fields: object; lines: string[] }
}
