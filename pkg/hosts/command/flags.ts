// Every flag, declared once. The parser, the help and the checks are all made from this table.

export interface Flag {
  type: 'boolean' | 'string'
  multiple?: boolean
  short?: string
  /** What the help calls its value. */
  value?: string
  /** It is empty for a flag that only names a default. */
  help: string
  /** The flags that it cannot be used with. */
  excludes?: readonly string[]
  /** The flags of which it needs one. */
  needs?: readonly string[]
}

type Limits = Pick<Flag, 'excludes' | 'needs' | 'short'>

const flag = (help: string, limits?: Limits) => ({ type: 'boolean', default: false, help, ...limits }) as const
const text = (value: string, help: string, limits?: Limits) => ({ type: 'string', value, help, ...limits }) as const
const list = (value: string, help: string, limits?: Limits) =>
  ({ ...text(value, help, limits), multiple: true }) as const

const ACTIONS = {
  lint: flag('Print mistakes in media queries; with --write, fix them', { excludes: ['explain'] }),
  audit: flag('Check pages at every width and density in Chromium; an input may be a URL', {
    excludes: ['write', 'out-dir', 'check', 'diff', 'lint', 'explain', 'map']
  }),
  write: flag('Replace the files that change', { excludes: ['out-dir', 'check', 'diff', 'explain'] }),
  'out-dir': text('DIR', 'Write every file to DIR, keeping its subfolder', {
    excludes: ['check', 'diff', 'lint', 'explain']
  }),
  check: flag('Write nothing; exit 1 if a file would change or has warnings', { excludes: ['lint', 'explain'] }),
  diff: flag('Write nothing; print what would change as a unified diff', { excludes: ['explain', 'map'] }),
  explain: text('QUERY', 'Show which pixel ratios QUERY matches in each browser')
}

const REWRITE = {
  'close-gaps': flag('In a built site, close each gap between breakpoints that is safe to close', {
    excludes: ['close-gaps-at']
  }),
  'close-gaps-at': list('LIST', 'Close the gaps below these widths, such as 768,992'),
  scripts: flag('Also edit <script> elements, and the JavaScript of folders'),
  modernize: flag('Turn device-pixel-ratio queries into "resolution"'),
  'all-queries': flag('', { excludes: ['no-all-queries'] }),
  'no-all-queries': flag('Give fallbacks only to the queries about density'),
  'image-set': flag('', { excludes: ['no-image-set'] }),
  'no-image-set': flag('Give image-set() no fallbacks'),
  'no-add': flag('Add no fallbacks'),
  'no-remove': flag('Keep the prefixed queries that none of your browsers needs'),
  remove: flag('Remove such queries even with no Browserslist config', { excludes: ['no-remove'] }),
  ignore: list('GLOB', 'Leave out these files; may be repeated'),
  map: flag('Add a source map: FILE.map, or inline on standard output')
}

const BROWSERS = {
  browsers: list('QUERY', 'Use these browsers in place of the Browserslist config'),
  env: text('NAME', 'Use this environment of the Browserslist config')
}

const forAudit = { needs: ['audit'] }

const AUDIT = {
  report: text('FILE', 'Write a page with screenshots of each finding', forAudit),
  'fail-on': text('LEVEL', '"error" fails only on errors; "warning", the default, on any finding', forAudit),
  'max-pages': text('N', 'Check up to N pages (default 20), and follow the links of a URL', forAudit),
  'storage-state': text('FILE', 'Log in with the cookies and storage that Playwright saved in FILE', forAudit),
  'no-click': flag('Never press a menu button', forAudit),
  'allow-origin': list('ORIGIN', 'Let pages load from this origin; may be repeated', forAudit),
  chromium: text('PATH', 'Use this Chrome, Edge or Chromium', forAudit)
}

const MESSAGES = {
  baseline: text('FILE', 'Report only the findings that are not in FILE', { needs: ['lint', 'audit'] }),
  'update-baseline': flag('Record all findings in that file', { needs: ['baseline'] }),
  format: text('NAME', 'text, json or github'),
  skip: list('CODE', 'Leave out the warnings and findings of this code; may be repeated'),
  quiet: flag('Print only usage and file errors'),
  help: flag('Show this help', { short: 'h' }),
  version: flag('Show the version', { short: 'v' })
}

export const REWRITE_FLAGS = { ...REWRITE, ...BROWSERS }
export const FLAGS = { ...ACTIONS, ...REWRITE_FLAGS, ...AUDIT, ...MESSAGES }

function helpLines(flags: Record<string, Flag>): string {
  const lines = Object.entries(flags).flatMap(([name, { short, value = '', help }]) => {
    const usage = `${short ? `-${short}, ` : ''}--${name} ${value}`
    return help ? `  ${usage.padEnd(23)}${help}` : []
  })
  return lines.join('\n')
}

export const HELP = `Usage: resolution-prefixer [options] [file | folder | glob]...

Checks a site at every width and density, and gives its media queries the fallbacks
that its browsers need. With no input or "-", it reads standard input.

What to do; with none of these, one rewritten input goes to standard output
${helpLines(ACTIONS)}

What to rewrite
${helpLines(REWRITE)}

Which browsers
${helpLines(BROWSERS)}

With --audit
${helpLines(AUDIT)}

Messages
${helpLines(MESSAGES)}

A finding or a failed check exits 1. Usage and file errors exit 2.
`
