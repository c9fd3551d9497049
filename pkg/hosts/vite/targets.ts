// Vite does not read Browserslist: its minifier follows `build.cssTarget`.
import browserslist from 'browserslist'
import type { UserConfig } from 'vite'

/** The browsers of a `cssTarget` that somebody wrote. They are targets too, or we would delete Vite's own fallbacks. */
export function browsersOf({ build, environments }: UserConfig): string[] {
  const client = environments?.client?.build
  const written = client?.cssTarget ?? build?.cssTarget ?? client?.target ?? build?.target
  // `safari15` is Safari 15 and later. `es2020` and `node20` name no browser.
  const queries = [written || []].flat().flatMap(target => {
    const [, name, version] = /^(chrome|edge|firefox|ie|ios|opera|safari)(\d+(?:\.[1-9]\d*)?)/.exec(target) ?? []
    return name && version ? [`${name} ${version}`, `${name} >= ${version}`] : []
  })
  return queries.length > 0 ? browserslist(queries, { ignoreUnknownVersions: true }) : []
}
