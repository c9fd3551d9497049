// What the Stylelint and ESLint plugins share: a rule for each code.
import { isDeepStrictEqual } from 'node:util'
import { refreshConfig } from '../../core/config-file.js'
import { packageFile } from '../../core/node.js'
import {
  PLUGIN_OPTIONS,
  type PluginOptions,
  type Settings,
  checkOptions,
  resolveLintSettings
} from '../../core/options.js'
import { type Code, type Diagnostic, type Edit, RULES } from '../../core/types.js'
import type { SiteFile } from '../../site/file.js'
import { lintFiles } from '../../site/lint.js'
import { inOrder } from '../../text/edits.js'
import { shortList } from '../../text/short-list.js'

export const PLUGIN_NAME = 'resolution-prefixer'

export const LINT_RULES = RULES.filter(rule => rule.isRule)

export type LintRule = (typeof LINT_RULES)[number]

export const ruleName = (code: Code) => `${PLUGIN_NAME}/${code}`

export function recommendedRules<Level>(level: Level): Record<string, Level> {
  return Object.fromEntries(LINT_RULES.filter(rule => rule.isRecommended).map(({ code }) => [ruleName(code), level]))
}

/** The page is part of the package, so it is the one for the installed version. */
export const docsUrl = (code: Code) => packageFile(`docs/codes.md#${code}`).href

/** To switch `legacy-prefix` on is to ask for `modernize`. */
export function ruleSettings(code: Code, options: PluginOptions, from: string | undefined): Settings {
  checkOptions(options, PLUGIN_OPTIONS)
  refreshConfig({ ...options, from })
  const settings = resolveLintSettings({ ...options, ...(code === 'legacy-prefix' && { modernize: true }), from })
  return { ...settings, isFinished: false }
}

const MOST_NAMED_PLACES = 3

/** Neither linter has a field for a finding's other places, so the message names them. */
export function withOtherPlaces(
  message: string,
  line: number,
  others: { line: number; file?: string | undefined }[]
): string {
  const elsewhere = others.filter(other => other.file !== undefined || other.line !== line)
  const names = [
    ...new Set(elsewhere.map(({ file, line }) => (file === undefined ? `line ${line}` : `${file}:${line}`)))
  ]
  return names.length === 0 ? message : `${message} See ${shortList(names, MOST_NAMED_PLACES)}.`
}

let last: { inputs: unknown; findings: Diagnostic[] } | undefined

/** Each rule asks about the same files in turn, so the last answer serves most of them. */
export function findingsOf(code: Code, files: SiteFile[]): Diagnostic[] {
  const inputs = files.map(file => [file.path, file.settings, file.read()])
  if (!last || !isDeepStrictEqual(last.inputs, inputs)) last = { inputs, findings: lintFiles(files).findings }
  return last.findings.filter(finding => finding.code === code)
}

/** The edits of the first file. A linter cannot see the same breakpoint in other files, so it moves none unasked. */
export function fixInLinter({ fix = [], pair }: Diagnostic): { certain: Edit[]; suggested: Edit[] } {
  const edits = fix.flatMap(({ input, edits }) => (input === 0 ? edits : [])).sort(inOrder)
  return pair ? { certain: [], suggested: edits } : { certain: edits, suggested: [] }
}
