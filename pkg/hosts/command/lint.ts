// Lints the inputs together with the rest of their site, and says which gaps are safe to close.
import { isTemplate, kindOf, languageNamed } from '../../readers/languages.js'
import { noneIsSafe } from '../../site/gaps.js'
import { type SiteLint, lintFiles } from '../../site/lint.js'
import { placesOf } from '../../text/places.js'
import { closingCommand } from './arguments.js'
import type { SiteOnDisk } from './files.js'
import type { Job } from './job.js'

export function lintSite(site: SiteOnDisk, { report }: Job): SiteLint {
  const others = () => site.others().filter(({ path }) => kindOf(path) ?? isTemplate(path))
  const lint = lintFiles(site.inputs, { ...site, others })
  report.findings(lint.findings, lint.files)
  return lint
}

/** A rewrite of a folder leaves its sources as they are, and so would move half of this breakpoint. */
function sourceWithGap({ findings, files }: SiteLint): string | undefined {
  const places = findings.filter(({ code }) => code === 'breakpoint-gap').flatMap(placesOf)
  return places.map(({ input }) => files[input]?.path ?? '').find(file => !languageNamed(file)?.isBuilt)
}

/** What the summary says of the sites. */
export function lintSummary(lints: SiteLint[], { command, report }: Job) {
  const unchecked = lints.reduce((sum, lint) => sum + lint.unchecked, 0)
  const withAdvice = (line: string | undefined) => ({
    unchecked,
    closeGaps: [],
    lines: line === undefined ? [] : [line]
  })
  const because = (why: string) => withAdvice(noneIsSafe(why))

  const lint = lints.find(({ breakpoints, whyOpen }) => breakpoints.length > 0 || whyOpen !== undefined)
  if (!lint || command.skip.includes('breakpoint-gap')) return withAdvice(undefined)
  const widths = lint.breakpoints.filter(({ feature }) => feature === 'width').map(({ px }) => px)
  const source = sourceWithGap(lint)
  if (widths.length === 0) return withAdvice(lint.whyOpen)
  if (report.hasErrors) return because('an input cannot be read')
  if (lints.length > 1) return because(`these files belong to ${lints.length} packages, and not to one site`)
  if (source !== undefined) return because(`${source} is not a built file`)
  const option = lint.isCssOnly ? [`Or, in a plugin's options: closeGaps: [${widths.join(', ')}]`] : []
  return { unchecked, closeGaps: widths, lines: [`Safe to close: ${closingCommand(command, widths)}`, ...option] }
}
