// From the widths of the sweep to the exact ends of a range.

/** In whole CSS pixels, with both ends. */
export interface Range {
  from: number
  to: number
}

/** Neighbouring widths of the sweep that all have a fault, and the widths on each side that do not. */
export interface Run {
  widths: [number, ...number[]]
  below: number | undefined
  above: number | undefined
}

export function runsOf(widths: number[], hasFault: (width: number) => boolean): Run[] {
  const runs: Run[] = []
  let open: Run | undefined
  widths.forEach((width, index) => {
    if (!hasFault(width)) open = undefined
    else if (open) open.widths.push(width)
    else runs.push((open = { widths: [width], below: widths[index - 1], above: undefined }))
    if (open) open.above = widths[index + 1]
  })
  return runs
}

export const lastOf = ({ widths }: Run): number => widths.at(-1) ?? widths[0]

export const middleOf = ({ widths }: Run): number => widths[widths.length >> 1] ?? widths[0]

type Test = (width: number) => Promise<boolean>

/** Halves the distance between a width with the fault and one without, and gives the last width that has it. */
async function endBetween(faulty: number, sound: number | undefined, hasFault: Test): Promise<number> {
  if (sound === undefined || Math.abs(faulty - sound) <= 1) return faulty
  const middle = Math.round((faulty + sound) / 2)
  return (await hasFault(middle)) ? endBetween(middle, sound, hasFault) : endBetween(faulty, middle, hasFault)
}

export async function exactRange(run: Run, hasFault: Test): Promise<Range> {
  const from = await endBetween(run.widths[0], run.below, hasFault)
  return { from, to: await endBetween(lastOf(run), run.above, hasFault) }
}

export const rangeText = ({ from, to }: Range): string => (from === to ? `at ${from}px` : `from ${from} to ${to}px`)
