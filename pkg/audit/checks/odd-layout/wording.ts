// What `odd-layout` says.
import type { Advice, SurveyedSite } from '../../check.js'
import { type ScaledWindow, widthsAround } from '../../widths.js'
import { elementText } from '../../wording.js'
import { type OddElement, isLostControl } from './elements.js'
import type { Verdict } from './trial.js'

function effectOf([first]: OddElement[]): string {
  if (first?.change === 'opens-nothing') return 'The menu button opens nothing'
  if (first?.change === 'vanishes')
    return isLostControl(first) ? 'Links or buttons vanish' : 'Part of the page vanishes'
  return first?.change === 'appears' ? 'An extra part shows' : 'The layout is off'
}

export function messageOf(page: string, { width, scale, window }: ScaledWindow, elements: OddElement[]): string {
  const { below, above } = widthsAround(width)
  const where =
    scale === 100
      ? `at exactly ${width}px`
      : `at ${width}px (a window of ${window.toLocaleString('en')} pixels at ${scale}%)`
  return `${effectOf(elements)} on ${page} ${where}, unlike at ${below}px and ${above}px.`
}

export function lineOf(element: OddElement): string {
  const { change, properties, unlike } = element
  const what = properties ? `changes its ${properties.slice(0, 3).join(', ')}` : change.replace('-', ' ')
  return `${elementText(element)} ${what}, unlike at ${unlike.map(width => `${width}px`).join(' and ')}`
}

/** A command for files, and else the option for the build. */
export function closingCode(breakpoints: number[], scripts: boolean, { closingCommand }: SurveyedSite): string {
  const command = closingCommand(breakpoints, scripts)
  return command ?? `${scripts ? 'scripts: true, ' : ''}closeGaps: [${breakpoints.join(', ')}]`
}

/** Closing a gap changes no whole width. */
export function adviceAtWholeWidth(breakpoint: number, isScripted: boolean): Advice {
  const wide = `(min-width: ${breakpoint}px)`
  return isScripted
    ? {
        text: 'In the script, use the query of the CSS in place of comparing the width:',
        code: `matchMedia('${wide}').matches`
      }
    : {
        text: `Let every rule switch at one point. Beside ${wide}, write:`,
        code: `(max-width: ${breakpoint - 1}.98px)`
      }
}

export function adviceInGap(verdict: Exclude<Verdict, { result: 'by-hand' }>, site: SurveyedSite): Advice {
  const { edge } = verdict
  if (verdict.result === 'not-proven') {
    const oneTest = `Give its CSS and its scripts one test: matchMedia('(min-width: ${edge}px)').matches, and its opposite.`
    return verdict.width === undefined
      ? { text: `Closing this gap could not be tried on ${verdict.page}.` }
      : { text: `Closing this gap is not enough: ${verdict.page} is then wrong at ${verdict.width}px. ${oneTest}` }
  }
  const scripts = verdict.result === 'proven-with-scripts'
  const code = closingCode([edge], scripts, site)
  const change = `Change ${edge - 1}px to ${edge - 1}.98px in every file${scripts ? ', scripts too' : ''}.`
  return { text: `${change} We tried it, and it works. ${code.startsWith('npx') ? 'Run:' : 'Give the plugin:'}`, code }
}
