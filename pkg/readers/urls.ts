// What a URL says by its looks.

export const namesServer = (url: string): boolean => /^\s*(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(url)

const STYLESHEET_ON_SERVER = /["'`]((?:https?:)?\/\/[^"'`\s]{1,300}\.css)[?#"'`]/gi

/** The strings that name one, as a script may add a link to it. */
export const stylesheetsOnServersIn = (code: string): string[] =>
  Array.from(code.matchAll(STYLESHEET_ON_SERVER), ([, url = '']) => url)
