// The report: one page that needs no other file, and runs no script.
import type { Audit } from '../../audit/audit.js'
import { counted, notSeenLines } from '../wording.js'
import { pageArticle } from './audited-page.js'
import { type ShownFinding, findingArticle, scaleOf } from './finding.js'
import { type Content, Markup, list, markup } from './markup.js'
import { STYLE } from './style.js'

function titleOf({ pages, troubles }: Audit, shown: ShownFinding[]): string {
  const counts = ['error', 'warning'].flatMap(severity => {
    const { length } = shown.filter(({ finding }) => finding.severity === severity)
    return length > 0 ? counted(length, severity) : []
  })
  const isComplete = pages.length > 0 && troubles.every(({ kind }) => kind !== 'error')
  return `${counts.join(' and ') || 'No findings'} on ${counted(pages.length, 'page')}${isComplete ? '' : ', but the audit is not complete'}`
}

function section(id: string, heading: string, content: Content): Content {
  return markup`<section id="${id}"><h2>${heading}</h2>${content}</section>`
}

/** `shown` are those of the audit's findings that the baseline does not know, in their order. */
export function reportPage(audit: Audit, shown: ShownFinding[], mayPress: boolean): string {
  const { pages, troubles, album } = audit
  const title = titleOf(audit, shown)
  const troublesOf = (wanted: string) =>
    troubles.flatMap(({ kind, page, message }) => (kind === wanted ? `${page}: ${message}` : []))
  const failures = troublesOf('error')
  const findings = shown.map(({ finding }) => finding)
  const firstScaled = findings.find(scaleOf)
  const articles = shown.map((each, index) =>
    findingArticle(each, {
      number: index + 1,
      pictures: album.pictures.get(each.finding) ?? [],
      explainsScale: each.finding === firstScaled
    })
  )
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title} · resolution-prefixer</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${title}</h1>
<p class="quiet">An audit by resolution-prefixer, at every width and density. It lists <a href="#pages">the pages</a> and <a href="#not-seen">what it did not see</a>.</p>
${failures.length > 0 && section('failures', 'Could not be audited', markup`<div class="card error">${list(failures)}</div>`)}
${articles.length > 0 && section('findings', 'What is broken', articles)}
${section(
  'pages',
  'Pages',
  pages.map(page => pageArticle(page, findings, album.thumbnails.get(page.page)))
)}
${section('not-seen', 'Limits of this audit', markup`<div class="card">${list([...troublesOf('note'), ...notSeenLines(audit, mayPress)])}</div>`)}
</main>
</html>
`.text
}
