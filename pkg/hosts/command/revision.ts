// Works out what one input becomes, and reports what is wrong with it. Nothing is written here.
import { mayMatter } from '../../core/mentions.js'
import { type Settings, resolveLintSettings, resolveSettings } from '../../core/options.js'
import type { Edit } from '../../core/types.js'
import type { Report } from '../../output/report.js'
import { readerOf } from '../../readers/all.js'
import { languageOf } from '../../readers/languages.js'
import { fileOf } from '../../site/file.js'
import { lintFiles } from '../../site/lint.js'
import { rewriteFile } from '../../site/rewrite.js'
import { fixFiles } from '../../site/fixes.js'
import { decode } from '../../text/bytes.js'
import { applyEdits } from '../../text/edits.js'
import { locate, locateFindings } from '../../text/places.js'
import type { Command } from './arguments.js'
import { type Move, movesOf } from './edits.js'
import type { Layout } from './layout.js'
import { planMap } from './maps/plan.js'
import { readInput } from './read.js'
import type { Write } from './save.js'
import { targetsOf } from './targets.js'

export interface Revision {
  file: string
  before: Buffer
  after: Buffer
  /** Only for `--diff`: how the lines of `before` and `after` belong together. */
  moves: Move[]
  /** Its source map, where that is a file that has to be written with it. */
  map?: Write | undefined
}

export interface Job {
  command: Command
  layout: Layout
  report: Report
}

export function isChanged({ before, after }: Revision): boolean {
  return !before.equals(after)
}

function rewrite(file: string, text: string, settings: Settings, { command, report }: Job): Edit[] {
  const { edits, warnings, changes } = rewriteFile(
    fileOf(
      text,
      readerOf(file),
      { ...settings, changes: command.check, scripts: command.scripts || languageOf(file, text).kind === 'script' },
      file
    )
  )
  report.warnings(file, text, locate(text, warnings))
  if (applyEdits(text, edits) === text) return []
  if (command.check) report.changes(file, text, changes)
  return edits
}

function lint(file: string, text: string, settings: Settings, { command, report }: Job): Edit[] {
  const isWanted = ({ code }: { code: string }) => !command.skip.includes(code)
  const site = [fileOf(text, readerOf(file), settings, file)]
  const isFixing = command.output === 'files'
  const fixed = isFixing || command.diff ? fixFiles(site, isWanted) : undefined
  const left = isFixing && fixed ? fixed : { ...lintFiles(site), files: site }
  const leftText = left.files[0]?.read() ?? ''
  report.findings(
    file,
    leftText,
    locateFindings(
      left.findings.filter(isWanted),
      () => leftText,
      () => ({})
    )
  )
  return fixed?.edits.get(0) ?? []
}

export async function revise(file: string, job: Job): Promise<Revision> {
  const { command, report } = job
  const before = await readInput(file, command.map)
  const targets = targetsOf(file, command.options)
  const settings = (command.lint ? resolveLintSettings : resolveSettings)(targets.options)
  report.usedTargets(targets)

  const decoded = decode(before)
  const { text, doubt } = decoded
  if (doubt !== undefined && mayMatter(text, settings)) throw new Error(doubt)
  const rewrites = (command.lint ? lint : rewrite)(file, text, settings, job)
  const { edits, map } = await planMap(file, text, rewrites, job)
  return { file, before, after: decoded.withEdits(edits), moves: command.diff ? movesOf(text, edits) : [], map }
}
