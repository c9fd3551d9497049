import './core/node.js'

export * from './site-browser.js'

/** Node loads the module by itself. This lets one program run there and in a browser. */
export const init: typeof import('./core/browser.js').init = () => Promise.resolve()
