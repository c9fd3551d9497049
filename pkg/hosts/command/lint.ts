// Lints the inputs together with the rest of their site, and works out the fixes.
import { withCopiesLocked } from '../../site/copies.js'
import type { SiteFile } from '../../site/file.js'
import { fixFiles } from '../../site/fixes.js'
import { judgeFiles, lintFile } from '../../site/lint.js'
import { deliver } from './deliver.js'
import type { DiskFile } from './file.js'
import { withMap } from './maps.js'
import type { Members } from './members.js'
import type { Job } from './site.js'

/** The copy holds no slice of the file's text, which would keep all of that in memory. */
const lintOf = (file: SiteFile, input: number) => structuredClone(lintFile(file, input))

/** What the summary says of the site. */
interface LintSummary {
  unchecked: number
  closeGaps: number[]
  lines: string[]
}

export async function lintInputs(members: Members, job: Job): Promise<LintSummary> {
  const { command, report } = job
  const files = withCopiesLocked([...members.inputs, ...members.bystanders()])
  let lints = files.map(lintOf)

  if (command.output === 'files' || command.diff) {
    const moved = new Set<DiskFile>()
    const { edits } = fixFiles(
      files,
      finding => {
        const isWanted = report.isWanted(finding)
        for (const { input } of isWanted && finding.pair ? (finding.fix ?? []) : []) {
          if (files[input]) moved.add(files[input].file)
        }
        return isWanted
      },
      lints
    )
    files.forEach(({ file }, input) => {
      const fixes = edits.get(input)
      if (!fixes) return
      members.attempt(file, () => {
        const { text, patches } = file.decoded()
        file.revise(patches(withMap(file, text, fixes, job)))
      })
    })
    await deliver(members, [...moved], job)
    // What is left is read from the disk, where a fix may have been refused and a hash may have moved a column.
    if (!command.diff)
      lints = files.map((member, input) => (member.file.isChanged ? undefined : lints[input]) ?? lintOf(member, input))
  }

  const { findings, breakpoints, unchecked } = judgeFiles(files, lints)
  report.findings(findings, files)
  const isSafe = members.unread.size === 0 && !command.skip.includes('breakpoint-gap')
  const closeGaps = breakpoints
    .filter(breakpoint => isSafe && breakpoint.feature === 'width')
    .map(breakpoint => breakpoint.px)
  const advice = `Safe to close: --close-gaps-at ${closeGaps.join()} or closeGaps: [${closeGaps.join(', ')}]`
  return { unchecked, closeGaps, lines: closeGaps.length > 0 ? [advice] : [] }
}
