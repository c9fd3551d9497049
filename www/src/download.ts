// Saves the output: one file, or all of them in an archive.
import { element, messageOf, showNotice } from './dom.js'
import { toBytes } from './encodings.js'
import { freeName } from './file-names.js'
import type { NamedText } from './state.js'

function save(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = element('a', '')
  // With a type that it knows, a browser may change the extension to suit.
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

const refuse = (error: unknown) => showNotice(`Nothing was downloaded. ${messageOf(error)}`)

export function download(file: NamedText): void {
  try {
    save(file.name, toBytes(file))
  } catch (error) {
    refuse(error)
  }
}

/** A name may come from a stranger's link, and must not lead out of the folder that the archive is unpacked in. */
function pathInArchive(name: string): string {
  return name
    .split(/[/\\:]/)
    .filter(part => !/^\.*$/.test(part))
    .join('/')
}

export async function downloadAll(files: NamedText[]): Promise<void> {
  try {
    const { zipSync } = await import('fflate')
    const entries: Record<string, Uint8Array> = {}
    for (const file of files) entries[freeName(pathInArchive(file.name), Object.keys(entries))] = toBytes(file)
    save('site.zip', zipSync(entries))
  } catch (error) {
    refuse(error)
  }
}
