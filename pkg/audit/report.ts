// The report: one page that needs no other file, and runs no script.
import { escapeUTF8 } from 'entities'
import type { OddLayout } from './audit.js'
import type { OddElement, Picture } from './elements.js'
import type { Box } from './page/observer.js'
import { STYLE } from './report-style.js'
import { HEIGHT } from './widths.js'
import { changeText, mendText, provenLines, windowText } from './wording.js'

export interface ReportedLayout extends OddLayout {
  /** The rules at its edge, in words. */
  rules: string[]
}

class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | undefined | Content[]

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join('')
  return content instanceof Markup ? content.text : escapeUTF8(String(content === false ? '' : (content ?? '')))
}

/** Whatever is put into it stays text, unless it was made by this too. */
function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(''))
}

const list = (lines: string[]) => lines.length > 0 && markup`<ul>${lines.map(line => markup`<li>${line}</li>`)}</ul>`

function outline([x, y, width, height]: Box, pageWidth: number, index: number, kind: string): Markup {
  const clamp = (share: number) => Math.min(Math.max(share, 0), 1) * 100
  const insets = [y / HEIGHT, 1 - (x + width) / pageWidth, 1 - (y + height) / HEIGHT, x / pageWidth].map(clamp)
  const isInView = y < HEIGHT && y + height > 0 && x < pageWidth && x + width > 0
  const style = `inset:${insets.map(inset => `${inset.toFixed(2)}%`).join(' ')}`
  return markup`${isInView && markup`<span class="box ${kind}" style="${style}"><b>${index + 1}</b></span>`}`
}

/** An element that has vanished is outlined where a neighbour has it. */
function figure({ width, image, boxes }: Picture, finding: OddLayout): Markup {
  const isOdd = width === finding.width
  const outlines = boxes.map((box, index) => {
    const shown = box ?? (isOdd ? finding.pictures.find(other => other.boxes[index])?.boxes[index] : undefined)
    return shown && outline(shown, width, index, box ? '' : 'missing')
  })
  return markup`<figure class="${isOdd ? 'odd' : ''}">
<figcaption>${width}px${isOdd && `, at ${finding.scale}%`}</figcaption>
<div class="shot"><img src="${image}" alt="The page at ${width}px">${outlines}</div></figure>`
}

function elementItem(element: OddElement): Markup {
  const { selector, text } = element
  return markup`<li>${text && markup`<q>${text}</q> `}<code>${selector}</code> ${changeText(element)}</li>`
}

function headline({ elements: [first] }: OddLayout): string {
  if (first?.change !== 'vanishes') return 'the page has a layout of its own'
  return first.controls > 0 ? 'links or buttons vanish' : 'part of the page vanishes'
}

function section(finding: ReportedLayout): Markup {
  const { page, pages, pictures, elements, rules, mend } = finding
  const others = pages.filter(other => other !== page)
  return markup`<section>
<h2>${windowText(finding)}, ${headline(finding)}</h2>
<p class="quiet">${page}${others.length > 0 && `, and also ${others.join(', ')}`}</p>
<div class="shots">${pictures.map(picture => figure(picture, finding))}</div>
<ol>${elements.map(elementItem)}</ol>
<p class="mend ${mend.result}">${mendText(mend)}</p>
${rules.length > 0 && markup`<h3>What switches here</h3>${list(rules)}`}
</section>`
}

export function reportPage(findings: ReportedLayout[], coverage: string[], errors: string[]): string {
  const title = `${findings.length || 'No'} odd layout${findings.length === 1 ? '' : 's'}`
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title} · resolution-prefixer</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${title}${errors.length > 0 && ', but the audit is not complete'}</h1>
<p class="quiet">At an odd width, a page is like neither of the whole widths beside it.</p>
${provenLines(findings).map(line => markup`<p class="mend proven">${line}</p>`)}
${errors.map(line => markup`<p class="mend not-proven">${line}</p>`)}
${findings.map(section)}
<section><h2>What was seen</h2>${list(coverage)}</section>
</main>
</html>
`.text
}
