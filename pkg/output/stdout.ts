import fs from 'node:fs'

const STDOUT = 1

/** Node's own stream takes a short write to a file, as on a full disk, for a whole one. */
export function print(data: Buffer | string): void {
  if (!fs.fstatSync(STDOUT).isFile()) {
    process.stdout.write(data)
    return
  }
  try {
    fs.writeFileSync(STDOUT, data)
  } catch (error) {
    throw Object.assign(error as Error, { path: 'standard output' })
  }
}
