import type * as entry from '../audit.js' with { 'resolution-mode': 'import' }

const audit = require('../audit.js') as typeof entry

declare namespace audit {
  type AuditPageOptions = entry.AuditPageOptions
  type PageAudit = entry.PageAudit
  type PageFinding = entry.PageFinding
}

export = audit
