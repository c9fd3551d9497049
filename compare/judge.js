// Runs each tool for each old browser, and asks the engines what came of it.
import { BROWSERS, OLD } from '../tests/engines/browsers.js'
import { TOOLS } from './tools.js'

/** A tool that throws has no `css` to show. */
async function outputOf(transform, input) {
  try {
    return await transform(input)
  } catch {
    return {}
  }
}

async function runTools({ examples, seeded, toCss }) {
  const runs = []
  for (const engine of OLD) {
    for (const tool of TOOLS) {
      const transform = tool.setUp(BROWSERS[engine].target)
      for (const [index, text] of [...examples, ...seeded].entries()) {
        const input = toCss(text)
        runs.push({ engine, tool, example: examples[index], input, ...(await outputOf(transform, input)) })
      }
    }
  }
  return runs
}

const outputsOf = runs => runs.map(run => run.css).filter(css => css !== undefined)

/** A run `isRight` if its old engine and current Chromium both answer the output as Chromium answers the input. */
export async function judge(subject) {
  const runs = await runTools(subject)
  const current = await subject.ask('chromium', [...runs.map(run => run.input), ...outputsOf(runs)])
  const old = {}
  for (const engine of OLD)
    old[engine] = await subject.ask(engine, outputsOf(runs.filter(run => run.engine === engine)))

  return runs.map(run => {
    const meant = current.get(run.input)
    return { ...run, isRight: old[run.engine].get(run.css) === meant && current.get(run.css) === meant }
  })
}
