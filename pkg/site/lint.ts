// Lints each file by itself, and then judges what the files share.
import { judgeSite, lintPieces, surveyPieces } from '../core/sheet.js'
import type { Diagnostic, Breakpoint, Facts } from '../core/types.js'
import { toPiece } from '../readers/passage.js'
import { inOrder } from '../text/edits.js'
import { placesOf } from '../text/places.js'
import { Reading, type SiteFile } from './file.js'
import { type Scope, Site } from './site.js'

/** All that is kept of a file. */
export interface FileLint {
  findings: Diagnostic[]
  facts: Facts
  links: string[] | undefined
}

export interface SiteLint {
  /** The files in which the findings have their places. */
  files: SiteFile[]
  /** By file, and then in source order. */
  findings: Diagnostic[]
  /** The gaps that are safe to close. */
  breakpoints: Breakpoint[]
  /** How many queries hold a Sass or Less variable, and so were not compared with the rest. */
  unchecked: number
}

/** @param input The file's index in its site. */
export function lintFile(file: SiteFile, input: number): FileLint {
  const reading = new Reading(file, 'judge', input)
  const { passages, links } = reading.found
  const pieces = passages.map(toPiece)
  const { findings, facts } = file.isBystander
    ? { findings: [], facts: surveyPieces(pieces, file.settings) }
    : lintPieces(pieces, file.settings)
  const placed = file.isBystander ? [] : [...reading.problems, ...reading.diagnostics(findings)]
  // The copy contains no slice of the file's text, which would keep all of that in memory.
  return structuredClone({ findings: placed, facts: reading.facts(facts), links })
}

/** A site may be served from any folder, so a link is matched by the name of its file alone. */
const fileName = (url: string) => url.replace(/[?#].*/, '').replace(/.*[/\\]/, '')

/** @param lints What `lintFile` gave for each file. */
export function judgeFiles(
  site: Site | SiteFile[],
  lints: FileLint[],
  files = Array.isArray(site) ? site : site.all
): SiteLint {
  const linked = new Set(lints.flatMap(({ links = [] }) => links.map(fileName)))
  const paths = files.map(file => file.path)
  const facts = lints.map(({ facts, links }, input) => ({
    ...facts,
    isLinked: links !== undefined || linked.has(fileName(paths[input] ?? ''))
  }))
  const { findings: shared, breakpoints } = judgeSite(facts, paths)

  const isLinted = ({ input }: { input: number }) => !files[input]?.isBystander
  const findings = [
    ...lints.flatMap(lint => lint.findings),
    ...shared.filter(finding => placesOf(finding).some(isLinted))
  ]
  return {
    files,
    findings: findings.sort((a, b) => a.input - b.input || inOrder(a, b)),
    breakpoints,
    unchecked: facts.reduce((sum, { unchecked }, input) => sum + (isLinted({ input }) ? unchecked : 0), 0)
  }
}

export function lintFiles<File extends SiteFile>(files: File[], scope?: Scope<File>): SiteLint {
  const site = new Site(files, scope)
  return judgeFiles(site, site.all.map(lintFile))
}
