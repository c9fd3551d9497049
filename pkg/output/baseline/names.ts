// Names that are the same in every build: each hash that a bundler has put in one becomes `*`.

const IN_FILE_NAME = [
  // `index-BxK_a9-Z.css`, and Astro's `hero.BxK_a9-Z_Z1x2y3.webp`
  /(?<=[.-])[\w-]{8}(?:_\w{4,7})?(?=\.[a-z]{2})/g,
  // `3f2a1c9d8e.css`, `app.1f2e.css` and `app.k3x9q1z.css`
  /(?<![a-z\d])[\da-f]{6,}(?=[./_-])|(?<=[.-])(?=[a-z]*\d)[a-z\d]{4,}(?=\.[a-z]{2})/gi,
  // `a.css?ver=6.1`
  /(?<=\.\w+\?)(?:[\da-f]+\b|(?:v|ver|version|t|id)=[\w.-]+)/g
]

const IN_SELECTOR = [
  // CSS modules: `Menu_root__a1B-c`, `Menu-module__a1B-cD__root` and `_root_1x2y3_5`
  /(?<=[^\W_]_[^\W_][\w-]*?__)[\w-]{5}(?![\w-])|(?<=-module__)[\w-]{6}(?=__)|(?<=\._[\w-]+_)[^\W_]{1,5}_\d+/g,
  // Emotion, styled-components, Svelte, styled-jsx and Astro
  /(?<=\.(?:css|sc|svelte|jsx|astro)-)[\w-]+/g,
  // Any other word that looks random: `x7f3k`, `kXyZab`
  /(?<=[.#_-])(?=[a-z\d]*(?:\d[a-z]|[a-z]\d{3}|[A-Z][a-z]?[A-Z\d]))[a-zA-Z\d]{5,}/g
]

/** Lower-case words that are not hexadecimal, as in `site-checkout.css` and `theme-dark2.css`, or a year. */
const WORDS = /^(?=.*[g-z])[a-z_-]+\d?$|^(?:19|20)\d\d$/

/** About one hash in a thousand passes this too. */
const isWords = (text: string) => WORDS.test(text) && !/[^aeiouy\d_-]{5}/.test(text)

export const withoutFileHashes = (name: string): string =>
  IN_FILE_NAME.reduce((rest, hash) => rest.replace(hash, text => (isWords(text) ? text : '*')), name)

export const withoutClassHashes = (selector: string): string =>
  IN_SELECTOR.reduce((rest, hash) => rest.replace(hash, '*'), selector)
