// Opens files, and copies to the clipboard.
import { byId, showNotice, showStatus } from './dom.js'
import { fromBytes } from './encodings.js'
import { MAX_STATE_BYTES } from './link.js'
import { MAX_FILES, type NamedText } from './state.js'

/** JSON can double a text, which must still fit the state. */
const MAX_SITE_BYTES = MAX_STATE_BYTES / 2

export const TOO_MANY_FILES = `The page takes ${MAX_FILES} files at most. The command takes a site of any size.`

export interface Opener {
  /** The files that stay open beside the new ones. */
  kept: () => NamedText[]
  open: (files: NamedText[]) => void
}

/** The file's text, or else why it has none. */
async function read(file: File, room: number): Promise<NamedText | string> {
  const { name, size } = file
  if (size > room)
    return `${name} would take the files over ${MAX_SITE_BYTES / 1024 / 1024} MiB. The command takes more.`
  const bytes = await file.arrayBuffer().catch(() => undefined)
  if (!bytes) return `${name} could not be read. If it is a folder, open the files in it.`
  const opened = await fromBytes(name, new Uint8Array(bytes))
  return opened ?? `${name} is not text, or is not in the encoding that it should be. Save it as UTF-8 and try again.`
}

async function openAll(files: File[], { kept, open }: Opener): Promise<void> {
  if (kept().length + files.length > MAX_FILES) {
    showNotice(`Nothing was opened. ${TOO_MANY_FILES}`)
    return
  }
  let room = MAX_SITE_BYTES - new Blob(kept().map(({ text }) => text)).size
  const opened: NamedText[] = []
  const refusals: string[] = []
  for (const file of files) {
    const result = await read(file, room)
    if (typeof result === 'string') {
      refusals.push(result)
    } else {
      opened.push(result)
      room -= file.size
    }
  }
  if (opened.length > 0) open(opened)
  if (refusals.length > 0) showNotice(refusals.join(' '))
}

export function setUpOpening(opener: Opener): void {
  const picker = byId('file', HTMLInputElement)
  byId('open').addEventListener('click', () => picker.click())
  picker.addEventListener('change', () => {
    void openAll([...(picker.files ?? [])], opener)
    picker.value = ''
  })

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    // Caught on its way down, or the editor would paste the file at the pointer.
    event.preventDefault()
    event.stopPropagation()
    if (event.type === 'drop') void openAll([...event.dataTransfer.files], opener)
  }
  addEventListener('dragover', onDrag, { capture: true })
  addEventListener('drop', onDrag, { capture: true })
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    showStatus(`Copied ${what}.`)
  } catch {
    showNotice(`The browser did not let the page copy ${what}. Select it and copy it by hand.`)
  }
}
