// Notices when the page changes, and brings its animations to rest.
import type { Elements } from './elements.js'

export function createMotion({ roots, plain }: Elements) {
  let changes = 0
  let hasStirred = false
  const watched = new WeakSet<Node>()
  const paused = new Set<Animation>()

  /** Many scripts set an attribute to the value that it has, on every resize. */
  const isChange = ({ target, attributeName, oldValue }: MutationRecord) =>
    attributeName === null || plain(target as Element).getAttribute(attributeName) !== oldValue
  /** A chart is drawn anew at every width, which switches nothing. */
  const isOfDrawing = ({ target }: MutationRecord) =>
    target instanceof HTMLCanvasElement || (target instanceof SVGElement && target.ownerSVGElement !== null)
  const mutations = new MutationObserver(all => {
    const records = all.filter(isChange)
    hasStirred ||= records.length > 0
    changes += Number(!records.every(isOfDrawing))
  })

  function watchRoots(): (Document | ShadowRoot)[] {
    const all = roots()
    for (const root of all.filter(root => !watched.has(root))) {
      watched.add(root)
      mutations.observe(root, { subtree: true, childList: true, characterData: true, attributeOldValue: true })
    }
    return all
  }
  watchRoots()

  /** Tells whether one was running. An endless one waits at its start. */
  function stopAnimations(): boolean {
    const running = watchRoots()
      .flatMap(root => root.getAnimations())
      .filter(({ timeline, playState }) => timeline === document.timeline && playState === 'running')
    for (const animation of running) {
      if (animation.playbackRate !== 0 && animation.effect?.getComputedTiming().endTime !== Infinity) {
        animation.finish()
      } else {
        animation.pause()
        animation.currentTime = 0
        paused.add(animation)
      }
    }
    return running.length > 0
  }

  return {
    /** A frame sends the events of a resize or a scroll. A stopped clock stops requestAnimationFrame, but not this. */
    nextFrame(): Promise<void> {
      return new Promise(resolve => {
        const observer = new IntersectionObserver(() => {
          observer.disconnect()
          resolve()
        })
        observer.observe(document.documentElement)
      })
    },

    /** Lets the tasks that are waiting run, and tells whether the page has changed or moved since the last call. */
    async isStirring(): Promise<boolean> {
      if ('scheduler' in globalThis) await scheduler.postTask(() => undefined, { priority: 'background' })
      const hasChanged = hasStirred
      hasStirred = false
      return stopAnimations() || hasChanged
    },

    /** How often a script has changed the DOM, outside of drawings. */
    changeCount: (): number => changes,

    /** Lets the page move again, unwatched. */
    release(): void {
      mutations.disconnect()
      for (const animation of paused) if (animation.playState === 'paused') animation.play()
    }
  }
}
