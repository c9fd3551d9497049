import assert from 'node:assert/strict'
import { after, before, describe, test } from 'node:test'
import { auditPage } from 'resolution-prefixer/audit'
import { launchChromium } from '../support/engines.js'
import { assertAuditsInPlace } from './in-place.js'
import { page, skip } from './support.js'

describe('auditPage', { skip }, () => {
  let browser
  before(async () => (browser = await launchChromium()))
  after(() => browser.close())

  test('audits a page as the test left it, and leaves it so', async () => assertAuditsInPlace(await browser.newPage()))

  test('never passes a blank page, and names a wrong argument', async () => {
    const tab = await browser.newPage()
    await tab.setContent(page('', '<div id="root"></div>'))
    await assert.rejects(auditPage(tab), /nothing is visible on about:blank/)
    assert.deepEqual(tab.viewportSize(), { width: 1280, height: 720 })
    await assert.rejects(auditPage(tab, { skip: ['too-narrow'] }), /`skip` takes .*too-wide.*, not "too-narrow"/)
    await assert.rejects(auditPage('index.html'), /takes a Playwright page/)
  })
})
