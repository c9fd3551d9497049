// Hands the files of a run to the pipeline, so that one which cannot be read stops no other.
import path from 'node:path'
import type { Settings } from '../../core/options.js'
import { describe } from '../../output/entry.js'
import { LANGUAGES, extensionOf } from '../../readers/languages.js'
import { type Reader, nothingFound } from '../../readers/passage.js'
import { readCss } from '../../readers/stylesheet.js'
import type { SiteFile } from '../../site/file.js'
import type { DiskFile } from './file.js'
import { isFile } from './paths.js'
import type { Job } from './site.js'
import { settingsFinder } from './targets.js'

export interface Member extends SiteFile {
  file: DiskFile
}

export const isScript = (file: string): boolean => LANGUAGES.get(extensionOf(file))?.kind === 'script'

type ReaderOf = (path: string) => Reader

/** The parsers of markup and scripts take longer to load than most stylesheets take to rewrite. */
export async function loadReaders({ command, site }: Job): Promise<ReaderOf> {
  const isCss = ({ path: name }: DiskFile) => extensionOf(name) === 'css'
  const hasBystanders = command.lint || command.options.closeGaps === true
  return site.inputs.every(isCss) && !hasBystanders ? () => readCss : (await import('../../readers/all.js')).readerOf
}

export class Members {
  /** The inputs whose targets are known. */
  readonly inputs: Member[]
  /** The files that could not be read. Any of them may hold any breakpoint. */
  readonly unread = new Set<DiskFile>()
  readonly #job: Job
  readonly #readerOf: ReaderOf

  constructor(job: Job, readerOf: ReaderOf) {
    this.#readerOf = readerOf
    this.#job = job
    const { inputs } = job.site
    const settingsOf = settingsFinder(job.command, job.report)
    this.inputs = inputs.flatMap((file, index) => {
      const settings = settingsOf(file.path)
      if (!settings) this.unread.add(file)
      return settings ? this.#member(file, settings, `${index + 1} of ${inputs.length} files`) : []
    })
  }

  /** The stylesheets, pages and scripts around the inputs, short of hidden ones. */
  bystanders(): Member[] {
    const settings = this.inputs[0]?.settings
    const isHidden = ({ path: name }: DiskFile) => /(?:^|[/\\])\.[^./\\]/.test(path.relative(this.#job.site.base, name))
    if (!settings) return []
    return this.#job.site.others
      .filter(file => LANGUAGES.has(extensionOf(file.path)) && !isHidden(file) && isFile(file.path))
      .map(file => this.#member(file, settings, 'the rest of the site', true))
  }

  /** Reports the first failure of a file. */
  attempt<Result>(file: DiskFile, work: () => Result, isBystander = false): Result | undefined {
    try {
      return this.unread.has(file) ? undefined : work()
    } catch (error) {
      this.unread.add(file)
      if (isBystander) this.#job.report.note(file.path, `${describe(error)}, so its breakpoints are not known`)
      else this.#job.report.error(error, file.path)
      return undefined
    }
  }

  #member(file: DiskFile, settings: Settings, position: string, isBystander = false): Member {
    const reader = this.#readerOf(file.path)
    return {
      file,
      path: file.path,
      settings,
      isBystander,
      read: () => {
        this.#job.report.progress(`Reading ${position}`)
        return this.attempt(file, () => file.decoded().text, isBystander) ?? ''
      },
      reader: (...input) => this.attempt(file, () => reader(...input), isBystander) ?? nothingFound()
    }
  }
}
