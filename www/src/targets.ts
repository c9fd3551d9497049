// Resolves the Browserslist field, and says what to write where that fails.
import { closest, distance } from 'fastest-levenshtein'
import { explain } from 'resolution-prefixer/browser'
import { messageOf, shorten } from './dom.js'

export type Resolution = { targets: string[] } | { problem: string; suggestion?: string }

const KEYWORDS = 'defaults dead last major version versions years since unreleased baseline widely newly available'
const WORDS = ['ios', 'electron', 'node', 'not', 'and', 'esr', 'all', ...KEYWORDS.split(' ')]

const byVersion = new Intl.Collator('en', { numeric: true }).compare

function targetsOf(query: string): string[] {
  return explain('', { overrideBrowserslist: query }).groups.flatMap(group => group.browsers)
}

function errorOf(query: string): string | undefined {
  try {
    targetsOf(query)
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

/** With `defaults` before it, a part that starts with `not` can be tried by itself. */
const errorOfPart = (part: string) => errorOf(`defaults, ${part}`)

function respell(word: string): string {
  const browsers = targetsOf('last 1 version').map(target => target.replace(/ .*/, ''))
  const nearest = closest(word.toLowerCase(), [...WORDS, ...browsers])
  return distance(word.toLowerCase(), nearest) <= word.length / 3 ? nearest : word
}

/** The usual slips, each with an example. */
const REPAIRS: ((part: string) => string)[] = [
  part => part.replace(/["'[\]]/g, '').trim(), // "ie 11"
  part => part.replace(/([a-z])(\d)/i, '$1 $2'), // ie11
  part => part.replace(/\b([\d.]+) ?\+$/, '>= $1'), // ios 14+
  part =>
    part
      .replace(/= *>|> +=|≥/, '>=')
      .replace(/= *<|< +=|≤/, '<=')
      .replace(/ ==? ?/, ' '), // ios => 14
  part => part.replace(/internet explorer/i, 'ie').replace(/(samsung) internet|(opera) (mini)/i, '$1$2$3'),
  part => part.replace(/[a-z_]{3,}/gi, respell), // safary 15
  part => part.replace(/(\d) +(?=[a-z_]+ +[\d<>])(?!and |or )/gi, '$1, '), // ios 15 chrome 90
  part => part.replace(/^op(?:era|_)mini$/i, 'op_mini all').replace(/^[a-z_]+$/i, 'last 2 $& versions') // safari
]

function repair(part: string): string {
  let repaired = part
  for (const next of REPAIRS) if (errorOfPart(repaired)) repaired = next(repaired)
  return repaired
}

function adviseOn(part: string): string {
  const quoted = `\`${shorten(part, 40)}\``
  const error = errorOfPart(part) ?? ''
  if (/client-side|statistics/.test(error)) {
    return `${quoted} needs data that this page lacks. Paste what \`npx browserslist\` prints, with commas.`
  }
  const name = /^Unknown version \S+ of (\w+)$/.exec(error)?.[1]
  const known = name && !errorOf(`${name} > 0`) ? targetsOf(`${name} > 0`) : []
  const versions = known.flatMap(target => target.replace(/.* /, '').split('-')).sort(byVersion)
  const [oldest, newest] = [versions[0], versions[versions.length - 1]]
  if (name && oldest && newest) {
    return `${quoted} is no known release. Write one from ${oldest} to ${newest}, or a range such as \`${name} >= ${oldest}\`.`
  }
  return `${quoted} is not understood. Write queries such as \`ios >= 14\` or \`last 2 versions\`, with commas between.`
}

const selectsAny = (query: string) => !errorOf(query) && targetsOf(query).length > 0

/** The first of these that works, so that taking the advice never leads to another message. */
function suggest(query: string): string {
  return [query, query.replace(/ +and +/gi, ', ')].find(selectsAny) ?? 'defaults'
}

export function resolveTargets(query: string): Resolution {
  if (selectsAny(query)) return { targets: targetsOf(query) }
  if (!errorOf(query)) {
    const cause = / and /i.test(query) ? ': `and` keeps only those on both its sides' : ''
    return { problem: `This selects no browser${cause}.`, suggestion: suggest(query) }
  }
  const typed = query.split(/[,;]/).map(part => part.trim())
  const parts = typed.filter(part => part !== '').map(repair)
  const broken = parts.find(errorOfPart)
  if (broken !== undefined) return { problem: adviseOn(broken) }
  if (/^not /i.test(parts[0] ?? 'not ')) parts.unshift('defaults')
  const problem = typed.includes('') ? 'A comma needs a query on each side.' : 'This is not understood.'
  return { problem, suggestion: suggest(parts.join(', ')) }
}
