// One audited page: its thumbnail, its address, and a strip of the widths at which it is broken.
import type { AuditedPage } from '../survey-address.js'
import type { Finding, Sighting } from '../check.js'
import { type Range, rangeText } from '../ranges.js'
import { HEIGHT, NARROWEST, WIDEST } from '../widths.js'
import { counted, remarksOn } from '../wording.js'
import { type Content, list, markup, percent } from './markup.js'
import { THUMBNAIL } from './pictures.js'
import { screensOf } from './screens.js'

const LABELLED_WIDTHS = [NARROWEST, 768, 1280, WIDEST]

/** A range may end past the strip, where a site has such a breakpoint. */
const offsetOf = (width: number) =>
  percent(Math.min(Math.max(width, NARROWEST), WIDEST) - NARROWEST, WIDEST - NARROWEST)

function rangesOf(sighting: Sighting): Range[] {
  return sighting.range ? [sighting.range] : screensOf(sighting).map(({ width }) => ({ from: width, to: width }))
}

/** The list under it says the same in words. */
function strip(sightings: Sighting[]): Content {
  const bars = sightings.flatMap(sighting =>
    rangesOf(sighting).map(
      ({ from, to }) =>
        markup`<span class="${sighting.severity}" style="left:${offsetOf(from)};right:calc(100% - ${offsetOf(to)})"></span>`
    )
  )
  const labels = LABELLED_WIDTHS.map(
    width => markup`<span style="--at:${offsetOf(width)}">${width}${width === WIDEST && 'px'}</span>`
  )
  return markup`<div aria-hidden="true"><div class="strip">${bars}</div><div class="scale">${labels}</div></div>`
}

function sightingItem(number: number, code: string, sighting: Sighting): Content {
  const where = sighting.range
    ? rangeText(sighting.range)
    : `at ${screensOf(sighting)
        .map(({ width }) => width)
        .join(', ')}px`
  return markup`<a href="#finding-${number}">${number}. ${code}</a> ${where}`
}

/** A folder is served on a port that is another in each run. */
function addressOf({ page, endedAt }: AuditedPage): string {
  return /^https?:\/\//i.test(page) ? endedAt : endedAt.replace(/^http:\/\/[^/]+/, '')
}

export function pageArticle(audited: AuditedPage, findings: Finding[], thumbnail: string | undefined): Content {
  const { page, breakpoints, sightings } = audited
  const own = findings.flatMap(({ code, sightings }, index) =>
    sightings.filter(each => each.page === page).map(({ sighting }) => ({ number: index + 1, code, sighting }))
  )
  const known = sightings.length - own.length
  const verdict = [
    own.length > 0 ? counted(own.length, 'finding') : 'No findings',
    known > 0 && `${known} in the baseline`
  ]
  const height = Math.round((THUMBNAIL.width * HEIGHT) / THUMBNAIL.windowWidth)
  return markup`<article class="page">
${thumbnail && markup`<img src="${thumbnail}" width="${THUMBNAIL.width}" height="${height}" alt="The top of the page, at ${THUMBNAIL.windowWidth}px">`}
<div>
<h3>${page}</h3>
<p class="quiet">${verdict.filter(Boolean).join(', ')}. Audited at <code>${addressOf(audited)}</code>, with ${counted(breakpoints.length, 'breakpoint')}.</p>
${strip(own.map(({ sighting }) => sighting))}
${list([...own.map(({ number, code, sighting }) => sightingItem(number, code, sighting)), ...remarksOn(audited)])}
</div>
</article>`
}
