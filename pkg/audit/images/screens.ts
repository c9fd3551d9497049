// The screens on which images are judged.

export interface ImageScreen {
  width: number
  ratio: number
}

/** Two phones, a tablet, three laptops and a desktop. */
export const SCREENS: ImageScreen[] = [
  { width: 360, ratio: 3 },
  { width: 412, ratio: 2.625 },
  { width: 768, ratio: 2 },
  { width: 1280, ratio: 1 },
  { width: 1440, ratio: 2 },
  { width: 1536, ratio: 1.25 },
  { width: 1920, ratio: 1 }
]

/** A file that is missing is missed on a rarer screen too. */
export const ALL_RATIOS = [1, 2, 3, 1.25, 1.5, 1.75, 2.25, 2.5, 2.625, 2.75, 3.5, 4]

export const isSameScreen = (a: ImageScreen, b: ImageScreen) => a.width === b.width && a.ratio === b.ratio

/** Few eyes can tell a higher ratio from 2, so no image is asked for more. */
export const countedRatio = ({ ratio }: ImageScreen) => Math.min(ratio, 2)

/** An image is at its widest where the scrollbar takes no room and, if it covers a box in `vh`, in a tall window. */
export const ROOMIEST = { hasScrollbar: false, height: 1080 }

export const screenText = ({ width, ratio }: ImageScreen) => `A ${width}px window at ${ratio}x`
