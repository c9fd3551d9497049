// Lints each file by itself, and then judges what the files share.
import { judgeSite, lintPieces, surveyPieces } from '../core/sheet.js'
import type { Diagnostic, Facts, Verdict } from '../core/types.js'
import { toPiece } from '../readers/passage.js'
import { stylesheetsOnServersIn } from '../readers/urls.js'
import { detached, inOrder } from '../text/edits.js'
import { placesOf } from '../text/places.js'
import { unknownContainers } from './containers.js'
import { Reading, type SiteFile, languageIn } from './file.js'
import { firstToMove, noneIsSafe, staysOpen, whyNotWhole } from './gaps.js'
import { importsOf, stylesheetsImportedBy } from './references.js'
import { type Scope, Site } from './site.js'

/** All that is kept of a file. */
export interface FileLint {
  findings: Diagnostic[]
  facts: Facts
  /** Only for a page. */
  links: string[] | undefined
  imports: string[]
}

/** Its findings are by file, and then in source order. */
export interface SiteLint extends Verdict {
  /** The files in which the findings have their places. */
  files: SiteFile[]
  /** Whether this is a built site, in which every stylesheet that is linked or imported was read. */
  isWhole: boolean
  /** Where only that keeps gaps open: why, and what to do. */
  whyOpen: string | undefined
  /** Whether closing the `breakpoints` edits only stylesheets, which is all that PostCSS sees. */
  isCssOnly: boolean
  /** How many queries contain a Sass or Less variable, and so were not compared with the rest. */
  unchecked: number
}

/** @param input The file's index in its site. */
export const lintFile = (file: SiteFile, input: number): FileLint => examine(file, input, !file.isBystander)

function examine(file: SiteFile, input: number, isLinted: boolean): FileLint {
  const reading = new Reading(file, 'judge', input)
  const { passages, links } = reading.found
  const pieces = passages.map(toPiece)
  const { findings, facts } = isLinted
    ? lintPieces(pieces, file.settings)
    : { findings: [], facts: surveyPieces(pieces, file.settings) }
  const kind = languageIn(file)?.kind
  const imports = [
    ...(kind === 'script' ? stylesheetsImportedBy(reading.text) : passages.flatMap(importsOf)),
    ...(kind === 'script' || kind === 'markup' ? stylesheetsOnServersIn(reading.text) : [])
  ]
  return {
    findings: isLinted ? [...reading.problems, ...reading.diagnostics(findings)] : [],
    facts: reading.facts(facts),
    links: links?.map(detached),
    imports: imports.map(detached)
  }
}

/** A site may be served from any folder, so a link is matched by the name of its file alone. */
const fileName = (url: string) => url.replace(/[?#].*/, '').replace(/.*[/\\]/, '')

/** @param lints What `lintFile` gave for each file. */
export function judgeFiles(site: Site, lints: FileLint[]): SiteLint {
  const files = site.all
  const linked = new Set(lints.flatMap(({ links = [] }) => links.map(fileName)))
  const paths = files.map(file => file.path)
  const facts = lints.map(({ facts, links }, input) => ({
    ...facts,
    isLinked: links !== undefined || linked.has(fileName(paths[input] ?? ''))
  }))
  const stylesheets = lints.map(({ links = [], imports }) => [...links, ...imports])
  const doubt = whyNotWhole(site, stylesheets)
  const { findings: shared, breakpoints, skipped } = judgeSite(facts, paths)
  const containers = facts.flatMap(({ containers }) => containers)
  if (containers.length > 0 && !whyNotWhole(site, stylesheets, false))
    shared.push(...unknownContainers(containers, files))

  const isLinted = ({ input }: { input: number }) => !files[input]?.isBystander
  const findings = [
    ...lints.flatMap(lint => lint.findings),
    ...shared.filter(finding => placesOf(finding).some(isLinted))
  ]
  const placeOf = firstToMove(facts)
  const doubted = doubt ? breakpoints.map(breakpoint => staysOpen(breakpoint, doubt, placeOf(breakpoint))) : []
  const isCss = files.map(file => languageIn(file)?.kind === 'stylesheet')
  const placeBesideCss = firstToMove(facts.filter((_, input) => !isCss[input]))
  return {
    files,
    findings: findings.sort((a, b) => a.input - b.input || inOrder(a, b)),
    breakpoints: doubt ? [] : breakpoints,
    skipped: [...skipped, ...doubted],
    isWhole: !doubt,
    whyOpen: doubt && doubted[0] && noneIsSafe(doubt),
    isCssOnly: !breakpoints.some(placeBesideCss),
    unchecked: facts.reduce((sum, { unchecked }, input) => sum + (isLinted({ input }) ? unchecked : 0), 0)
  }
}

export function lintFiles<File extends SiteFile>(files: File[], scope?: Scope<File>): SiteLint {
  const site = new Site(files, scope)
  return judgeFiles(site, site.all.map(lintFile))
}

/** The breakpoints that are safe to close, and a warning for each that stays open. It spares the files their lint. */
export function chooseBreakpoints(site: Site): Verdict {
  return judgeFiles(
    site,
    site.all.map((file, input) => examine(file, input, false))
  )
}
