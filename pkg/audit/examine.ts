// Looks at one page on each side of each of its breakpoints.
import type { Settings } from '../core/options.js'
import { edgesOf } from './breakpoints.js'
import { type OddElement, type Picture, chooseElements, takePictures } from './elements.js'
import { type Oddity, oddityAt, sweep } from './oddities.js'
import type { Tab } from './tab.js'
import type { Resource } from './traffic.js'
import { type Window, suspectsAt } from './widths.js'

export interface Sighting extends Window {
  oddity: Oddity
  elements: OddElement[]
  pictures: Picture[]
}

export interface Examination {
  edges: number[]
  sightings: Sighting[]
  resources: Resource[]
  /** The addresses of the stylesheets and scripts that did not load. */
  failed: string[]
}

export interface Examiner {
  settings: Settings
  takesPictures: boolean
  onEdge: (edge: number) => void
}

async function sightingsAt(tab: Tab, edge: number, known: Sighting[], takesPictures: boolean): Promise<Sighting[]> {
  const suspects = suspectsAt(edge)
  const lookOf = await sweep(
    tab,
    suspects.map(({ width }) => width)
  )
  const sightings: Sighting[] = []
  for (const suspect of suspects.filter(({ width }) => !known.some(sighting => sighting.width === width))) {
    const { width } = suspect
    const oddity = await oddityAt(tab, width, lookOf)
    if (!oddity) continue
    const elements = await chooseElements(tab, width, oddity)
    const pictures = takesPictures ? await takePictures(tab, width, [...elements.keys()]) : []
    sightings.push({ ...suspect, oddity, elements: [...elements.values()], pictures })
    // The first odd width in a gap stands for the other.
    if (!Number.isInteger(width)) break
  }
  return sightings
}

export async function examine(tab: Tab, { settings, takesPictures, onEdge }: Examiner): Promise<Examination> {
  const edges: number[] = []
  const sightings: Sighting[] = []
  // A page may load more of itself at another width, and so get more breakpoints.
  for (;;) {
    const { resources } = tab.traffic
    const fresh = edgesOf(resources, await tab.liveQueries(), settings).filter(edge => !edges.includes(edge))
    if (fresh.length === 0) return { edges, sightings, resources, failed: [...tab.traffic.failed] }
    for (const edge of fresh) {
      onEdge(edge)
      edges.push(edge)
      sightings.push(...(await sightingsAt(tab, edge, sightings, takesPictures)))
    }
  }
}
