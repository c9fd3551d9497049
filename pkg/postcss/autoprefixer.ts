// Keeps Autoprefixer from rounding and deleting density queries, which it has no option for.
import type { AtRule, Result, Root } from 'postcss'
import { densityRules } from './walk.js'

export function isAutoprefixer(plugin: object): boolean {
  return 'postcssPlugin' in plugin && plugin.postcssPlugin === 'autoprefixer'
}

/**
 * While it is raised, density rules ignore the `params` that Autoprefixer gives them.
 *
 * Undoing its work afterwards would not do: once a minifier or any other plugin has edited the list
 * too, there is no telling whose change is whose.
 */
export class Shield {
  readonly #result: Result
  /** A document has several roots, and PostCSS may finish one before Autoprefixer reaches the next. */
  readonly #rules = new Map<Root, AtRule[]>()

  constructor(result: Result) {
    this.#result = result
  }

  raise(proxy: Root): void {
    // Visitors get a proxy of the root, and proxies of its nodes through that.
    const root = (proxy as Root & { proxyOf: Root }).proxyOf
    this.lower(root)
    const rules = densityRules(root)
    this.#rules.set(root, rules)
    for (const rule of rules) {
      let { params } = rule
      Object.defineProperty(rule, 'params', {
        get: () => params,
        set: (value: string) => {
          if (!isAutoprefixer(this.#result.lastPlugin)) params = value
        }
      })
    }
  }

  lower(root: Root): void {
    for (const rule of this.#rules.get(root) ?? []) {
      Object.defineProperty(rule, 'params', { value: rule.params, writable: true })
    }
    this.#rules.delete(root)
  }
}
