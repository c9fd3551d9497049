// The pictures of one audit.
import type { Finding } from '../check.js'
import { scrollThrough } from '../scroll.js'
import type { Tab } from '../windows/tab.js'
import { type Picture, takePictures, takeThumbnail } from './pictures.js'
import { screensOf } from './screens.js'

export class Album {
  /** By the name of their page. */
  readonly thumbnails = new Map<string, string>()
  readonly pictures = new Map<Finding, Picture[]>()

  /** Takes the page's thumbnail, and the pictures of those findings that are worst on it. */
  async add(tab: Tab, page: string, findings: Finding[]): Promise<void> {
    const own = findings.filter(finding => finding.page === page)
    await scrollThrough(tab)
    this.thumbnails.set(page, await takeThumbnail(tab))
    for (const finding of own) {
      // An image is shown on the first screen that has its fault.
      const onScreen = screensOf(finding)
        .slice(0, 1)
        .map(({ width, ratio }) => ({ width, ratio, isBroken: true }))
      const scenes = finding.scenes.length > 0 ? finding.scenes : onScreen
      this.pictures.set(finding, await takePictures(tab, { scenes, keys: finding.keys }))
    }
  }
}
