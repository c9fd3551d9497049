// One file runs them all, so that they share a browser.
import { after, describe } from 'node:test'
import { closeSharedBrowser } from './shared-browser.js'

describe('the audit', async () => {
  after(closeSharedBrowser)
  await import('./odd-layout.js')
  await import('./closing-trial.js')
  await import('./too-wide.js')
  await import('./navigation.js')
  await import('./pressing.js')
  await import('./finishing.js')
  await import('./pages.js')
  await import('./trouble.js')
  await import('./login.js')
  await import('./images.js')
  await import('./audit-page.js')
})
