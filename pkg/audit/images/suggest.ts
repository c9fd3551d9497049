// Finds the `sizes` to write, and tries it in the page.
import { fitSizes } from '../../core/srcset.js'
import type { Survey } from '../check.js'
import { type Attributes, type ImagesLook, lookAtImages, swapAttributes } from '../page/images.js'
import { ascending } from '../widths.js'
import type { Gathered, Uses } from './gather.js'
import { SCREENS } from './screens.js'

/** For the bends and the jumps between two widths of the sweep. A script that rounds would never let them end. */
const MOST_EXTRA_LOOKS = 80

/** In CSS pixels: how far a width may lie off a line, and still be on it. */
const OFF_LINE = 0.25

const keysOf = (group: Uses[]) => group.map(([{ image }]) => image.key)

/** The width of the group's widest picture in each window, from the narrowest. It is 0 where none shows. */
function samplesOf(group: Uses[], { looks }: Gathered): [window: number, shown: number][] {
  const keys = new Set(keysOf(group))
  const widest = ({ images }: ImagesLook) =>
    Math.max(0, ...images.filter(({ key }) => keys.has(key)).map(({ shown }) => shown))
  return [...looks].map(([width, look]): [number, number] => [width, widest(look)]).sort((a, b) => a[0] - b[0])
}

/** The middle of each stretch between two samples that continues neither of the stretches beside it. */
function widthsInDoubt(samples: [number, number][]): number[] {
  const slopeFrom = (index: number) => {
    const [from, to] = [samples[index], samples[index + 1]]
    return from && to ? (to[1] - from[1]) / (to[0] - from[0]) : NaN
  }
  return samples.flatMap(([from], index) => {
    const length = (samples[index + 1]?.[0] ?? from) - from
    const continues = (other: number) => Math.abs(slopeFrom(other) - slopeFrom(index)) * length <= OFF_LINE
    return length <= 1 || continues(index - 1) || continues(index + 1) ? [] : [from + (length >> 1)]
  })
}

async function sample(groups: Uses[][], gathered: Gathered, { sweep }: Survey): Promise<void> {
  for (const { width } of sweep.looks(lookAtImages)) await gathered.lookAt(width)
  const most = gathered.looks.size + MOST_EXTRA_LOOKS
  while (gathered.looks.size < most) {
    const widths = ascending(groups.flatMap(group => widthsInDoubt(samplesOf(group, gathered))))
    if (widths.length === 0) return
    for (const width of widths) await gathered.lookAt(width)
  }
}

/** Two files of one picture may differ by a rounding in their height. */
function keepsBoxes(group: Uses[], before: ImagesLook, after: ImagesLook): boolean {
  const boxIn = ({ images }: ImagesLook, key: string) => images.find(image => image.key === key)?.box ?? [0, 0]
  return keysOf(group).every(key => {
    const [[width, height], [newWidth, newHeight]] = [boxIn(before, key), boxIn(after, key)]
    return Math.abs(newWidth - width) < 1 && Math.abs(newHeight - height) < Math.max(1, height / 100)
  })
}

/** Gives those that kept their layout. An image with no width of its own takes that of its `sizes`. */
async function tryOut(
  sizesOf: Map<Uses[], string>,
  loading: string,
  gathered: Gathered,
  { window }: Survey
): Promise<Map<Uses[], string>> {
  const kept = new Map(sizesOf)
  if (kept.size === 0) return kept
  const bounds = [...kept.values()].flatMap(sizes =>
    Array.from(sizes.matchAll(/min-width: (\d+)/g), ([, px]) => Number(px))
  )
  const widths = ascending([...SCREENS.map(({ width }) => width), ...bounds])
  const changes = [...kept].flatMap(([group, sizes]) =>
    keysOf(group).map((key): [string, Attributes] => [key, [loading, sizes]])
  )
  const written = await window.run(swapAttributes, changes)
  try {
    for (const width of widths) {
      const [before, after] = [await gathered.lookAt(width), await gathered.lookAgainAt(width)]
      for (const group of kept.keys()) if (!keepsBoxes(group, before, after)) kept.delete(group)
    }
  } finally {
    await window.run(swapAttributes, written)
  }
  await window.settle()
  return kept
}

/** A group that has none would move with it. */
export async function suggestSizes(groups: Uses[][], gathered: Gathered, survey: Survey): Promise<Map<Uses[], string>> {
  if (groups.length === 0) return new Map()
  await sample(groups, gathered, survey)
  const fit = (group: Uses[]) =>
    fitSizes(new Map(samplesOf(group, gathered).filter(([, shown]) => shown > 1)), survey.sweep.breakpoints)
  // A lazy image would not load its new file until it is scrolled to.
  const plain = await tryOut(new Map(groups.map(group => [group, fit(group)])), 'eager', gathered, survey)
  // `auto` is the width of the box, which is not that of a picture that `object-fit` scales.
  const suitsAuto = (group: Uses[]) => group.flat().every(({ image }) => image.isLazy && image.shown === image.box[0])
  const withAuto = [...plain]
    .filter(([group]) => suitsAuto(group))
    .map(([group, sizes]) => [group, `auto, ${sizes}`] as const)
  return new Map([...plain, ...(await tryOut(new Map(withAuto), 'lazy', gathered, survey))])
}
