// Works out what one input becomes, and reports what is wrong with it. Nothing is written here.
import { decode } from '../bytes.js'
import { mayMatter } from '../core.js'
import { type Settings, resolveLintSettings, resolveSettings } from '../options.js'
import { applyEdits, locate, locateFlaws } from '../text.js'
import type { Edit } from '../types.js'
import type { Command } from './arguments.js'
import { type Move, movesOf } from './edits.js'
import { lintText, rewriteText } from './languages.js'
import type { Layout } from './layout.js'
import { applyFixes } from './lint.js'
import { planMap } from './maps/plan.js'
import { readInput } from './read.js'
import type { Report } from './report/report.js'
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

async function rewrite(file: string, text: string, settings: Settings, { command, report }: Job): Promise<Edit[]> {
  const {
    edits,
    warnings,
    changes = []
  } = await rewriteText(file, text, { ...settings, changes: command.check }, command.scripts)
  report.warnings(file, text, locate(text, warnings))
  if (applyEdits(text, edits) === text) return []
  if (command.check) report.changes(file, text, changes)
  return edits
}

async function lint(file: string, text: string, settings: Settings, { command, report }: Job): Promise<Edit[]> {
  const flawsOf = async (text: string) =>
    (await lintText(file, text, settings)).filter(({ code }) => !command.skip.includes(code))
  const found = { text, flaws: await flawsOf(text), edits: [] }
  const isFixing = command.output === 'files'
  const fixed = isFixing || command.diff ? await applyFixes(text, found.flaws, flawsOf) : found
  const left = isFixing ? fixed : found
  report.findings(file, left.text, locateFlaws(left.text, left.flaws))
  return fixed.edits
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
  const rewrites = await (command.lint ? lint : rewrite)(file, text, settings, job)
  const { edits, map } = await planMap(file, text, rewrites, job)
  return { file, before, after: decoded.withEdits(edits), moves: command.diff ? movesOf(text, edits) : [], map }
}
