import './core/node.js'

export { type AuditPageOptions, type PageAudit, type PageFinding, auditPage } from './audit/audit-page.js'
