// A script may build a query when it runs. Its bound then stays, while the same breakpoint moves in the CSS.
import type { Settings } from '../../core/options.js'
import { BUILT_UPPER_BOUND, sizesIn } from '../../readers/script/mentions.js'
import type { BuildLog } from './build-log.js'

/** @param scripts The code of each, by its name. One may have the query, and another its number. */
export function warnOfBuiltQueries(
  scripts: [name: string, code: string][],
  { closeGaps }: Settings,
  log: BuildLog
): void {
  const queries = scripts.flatMap(([name, code]) => (code.match(BUILT_UPPER_BOUND) ?? []).map(text => ({ name, text })))
  if (queries.length === 0 || typeof closeGaps === 'boolean') return
  const sizes = new Set(scripts.flatMap(([, code]) => Array.from(sizesIn(code), ({ px }) => px)))
  for (const { px } of closeGaps.filter(({ px }) => sizes.has(px) || sizes.has(px - 1))) {
    for (const { name, text } of queries) {
      const message =
        `Between ${px - 1}px and ${px}px this script may disagree with the CSS, as \`${text}\` is only known when it runs, ` +
        `and so does not move. If it is that breakpoint, write it out as \`(max-width: ${px - 1}px)\`.`
      log.warn('skipped', message, name)
    }
  }
}
