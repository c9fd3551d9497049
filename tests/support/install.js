import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { project } from './fixtures.js'

export const sh = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: Infinity })).stdout

export const userProject = () => project({ 'package.json': '{ "browserslist": "safari 15" }' })

export const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund']
