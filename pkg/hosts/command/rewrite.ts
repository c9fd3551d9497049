// Works out what each input becomes, and reports what is wrong with it. Nothing is written here.
import type { Breakpoint } from '../../core/types.js'
import { withCopiesLocked } from '../../site/copies.js'
import { chooseBreakpoints } from '../../site/gaps.js'
import { rewriteFile } from '../../site/rewrite.js'
import { applyEdits } from '../../text/edits.js'
import { byInput } from '../../text/places.js'
import type { DiskFile } from './file.js'
import { withMap } from './maps.js'
import { type Member, type Members, isScript } from './members.js'
import type { Job } from './site.js'

/** The breakpoints that are safe to close in the whole site. It warns of each that stays open. */
function safeBreakpoints(inputs: Member[], members: Members, { report }: Job): Breakpoint[] {
  const files = [...inputs, ...members.bystanders()]
  const { breakpoints, skipped } = chooseBreakpoints(files)
  const held = byInput(skipped)
  files.forEach(({ path, read }, input) => {
    const warnings = held.get(input)
    if (warnings) report.warnings(path, read(), warnings)
  })
  return breakpoints
}

/** Gives the files in which a breakpoint moves. */
export function rewriteInputs(members: Members, job: Job): DiskFile[] {
  const { command, report } = job
  // A script is an input only if the user asked for it.
  const asked = members.inputs.map(member =>
    isScript(member.path) ? { ...member, settings: { ...member.settings, scripts: true } } : member
  )
  const inputs = withCopiesLocked(asked, () => members.bystanders())
  const breakpoints = command.options.closeGaps === true ? safeBreakpoints(inputs, members, job) : undefined

  function rewrite({ file, path, reader, settings }: Member): boolean {
    const closeGaps = breakpoints ?? settings.closeGaps
    const { text, patches } = file.decoded()
    const wantsChanges = command.check || closeGaps !== false
    const outcome = rewriteFile({
      path,
      reader,
      read: () => text,
      settings: { ...settings, closeGaps, changes: wantsChanges }
    })
    report.warnings(path, text, outcome.warnings)
    const edits = applyEdits(text, outcome.edits) === text ? [] : outcome.edits
    if (command.check && edits.length > 0) report.changes(path, text, outcome.changes)
    file.revise(patches(withMap(file, text, edits, job)))
    return outcome.changes.some(({ steps }) => steps.includes('close-gap'))
  }

  return inputs.flatMap((member, index) => {
    report.progress(`Rewriting ${index + 1} of ${inputs.length} files`)
    return members.attempt(member.file, () => rewrite(member)) ? member.file : []
  })
}
