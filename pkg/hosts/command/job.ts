// What the steps of a run share.
import path from 'node:path'
import type { Report } from '../../output/report.js'
import type { Command } from './arguments.js'

export interface Job {
  command: Command
  report: Report
  /** The folder whose layout the output folder repeats. */
  base: string
}

export function destinationOf(file: string, { command: { outDir }, base }: Job): string {
  return outDir === undefined ? file : path.join(outDir, path.relative(base, file))
}
