// The screens that seeded input is judged on. They lie on the bounds that tests/support/random.js draws from.

const around = (...bounds) => bounds.flatMap(px => [px - 1, px, px + 1])

/** The frame is a whole number of device pixels at each ratio. */
export const DENSITY_SCREENS = { ratios: [1, 1.1, 1.25, 4 / 3, 1.5, 1.75, 2, 2.625, 3], sizes: [[240, 120]] }

/** Each width, height and aspect ratio that is a bound, and one pixel to either side. */
export const LAYOUT_SCREENS = {
  ratios: [1, 2, 3],
  sizes: around(600, 768).flatMap(width => around(400, 432).map(height => [width, height]))
}

export const IMAGE_RATIOS = [1, 1.5, 2]
