// Gets CSS into and out of the page: files and the clipboard.
import { byId, element, showNotice, showStatus } from './dom.js'
import { MAX_STATE_BYTES } from './link.js'

/** JSON can double a stylesheet, which must still fit the state. */
const MAX_FILE_BYTES = MAX_STATE_BYTES / 2

async function readFile(file: File): Promise<string | undefined> {
  let problem = 'is not a .css file'
  if (file.size > MAX_FILE_BYTES) {
    problem = `is over ${MAX_FILE_BYTES / 1024 / 1024} MiB. The command line takes larger files`
  } else if (/\.css$/i.test(file.name)) {
    try {
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await file.arrayBuffer())
    } catch {
      problem = 'could not be read as UTF-8. Save it as UTF-8 and try again'
    }
  }
  showNotice(`${file.name} ${problem}.`)
  return undefined
}

export function setUpOpening(onOpen: (css: string, fileName: string) => void): void {
  async function open(file: File | undefined): Promise<void> {
    const css = file && (await readFile(file))
    if (file && css !== undefined) onOpen(css, file.name)
  }

  const picker = byId('file', HTMLInputElement)
  byId('open').addEventListener('click', () => picker.click())
  picker.addEventListener('change', () => {
    void open(picker.files?.[0])
    picker.value = ''
  })

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    // Caught on its way down, or the editor would paste the file at the pointer.
    event.preventDefault()
    event.stopPropagation()
    if (event.type === 'drop') void open(event.dataTransfer.files[0])
  }
  addEventListener('dragover', onDrag, { capture: true })
  addEventListener('drop', onDrag, { capture: true })
}

export function download(css: string, fileName = 'prefixed.css'): void {
  const link = element('a', '')
  link.href = URL.createObjectURL(new Blob([css], { type: 'text/css' }))
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    showStatus(`Copied ${what}.`)
  } catch {
    showNotice(`The browser did not let the page copy ${what}. Select it and copy it by hand.`)
  }
}
