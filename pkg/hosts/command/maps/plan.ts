// Keeps a file's source map true after its edits, and gives it one for `--map`.
import path from 'node:path'
import type { Edit } from '../../../core/types.js'
import { languageOf } from '../../../readers/languages.js'
import { sourceMap } from '../../../text/source-map.js'
import { movesOf } from '../edits.js'
import { STDIN, isFile, isInside, withSlashes } from '../paths.js'
import type { Job } from '../revision.js'
import type { Write } from '../save.js'
import { type Annotation, findAnnotation, findMapFile, isRelative, readInlineMap, readMapFile } from './find.js'
import type { AnyMap } from './shift.js'

interface Subject {
  file: string
  text: string
  edits: Edit[]
  annotation: Annotation | undefined
  /** The map that it has, unless that is inline. */
  mapFile: string | undefined
}

const INLINE = Symbol('inline')

/** Where the new map goes, if anywhere. */
function homeOf({ file, annotation, mapFile }: Subject, { command, layout }: Job): string | typeof INLINE | undefined {
  if (command.output !== 'files') return command.map || annotation?.kind === 'inline' ? INLINE : undefined
  const beside = `${layout.destinationOf(file)}.map`
  const isInPlace = command.outDir === undefined
  if (annotation?.kind === 'inline') return command.map && !(isInPlace && isFile(beside)) ? beside : INLINE
  if (mapFile === undefined) return beside
  if (isInPlace) return mapFile
  if (command.map && annotation?.kind !== 'served') return beside
  return isInside(layout.base, mapFile) ? layout.destinationOf(mapFile) : undefined
}

/** A map names its sources from the folder where it lies. */
function relocated(map: AnyMap, from: string, to: string): AnyMap {
  if (path.relative(to, from) === '') return map
  if ('sections' in map) {
    return { ...map, sections: map.sections.map(section => ({ ...section, map: relocated(section.map, from, to) })) }
  }
  const root = map.sourceRoot ?? ''
  if (!isRelative(root)) return map
  const fromNewFolder = (source: string) => withSlashes(path.relative(to, path.resolve(from, root, source)))
  const sources = map.sources.map(source => (source !== null && isRelative(source) ? fromNewFolder(source) : source))
  return { ...map, sourceRoot: undefined, sources }
}

function newMap({ file, text, edits }: Subject): AnyMap {
  const name = file === STDIN ? 'stdin.css' : path.basename(file)
  const { version, sources, sourcesContent, names, mappings } = sourceMap(text, edits, name)
  return { version, file: name, sources, sourcesContent, names, mappings }
}

async function chainedMap({ text, edits, annotation, mapFile }: Subject): Promise<AnyMap | undefined> {
  const earlier = mapFile === undefined ? annotation && readInlineMap(annotation) : readMapFile(mapFile)
  if (!earlier || edits.length === 0) return earlier
  const { shiftMap } = await import('./shift.js')
  return shiftMap(earlier, movesOf(text, edits))
}

function pointingAt(url: string, { file, text, annotation }: Subject): Edit {
  if (annotation) return { start: annotation.start, end: annotation.end, text: url }
  const isScript = languageOf(file, text).kind === 'script'
  const comment = isScript ? `//# sourceMappingURL=${url}` : `/*# sourceMappingURL=${url} */`
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  return { start: text.length, end: text.length, text: `${text.endsWith('\n') ? '' : newline}${comment}${newline}` }
}

/** The edits, with that of the `sourceMappingURL` comment, and the map if it is a file of its own. */
interface Planned {
  edits: Edit[]
  map?: Write
}

function placed(map: AnyMap, home: string | typeof INLINE, subject: Subject, { command, layout }: Job): Planned {
  const { file, annotation, mapFile, edits } = subject
  const destination = command.output === 'stdout' ? STDIN : layout.destinationOf(file)
  const folder = path.dirname(home === INLINE ? destination : home)
  const bytes = Buffer.from(JSON.stringify(relocated(map, path.dirname(mapFile ?? file), folder)))
  if (home === INLINE) {
    return { edits: [...edits, pointingAt(`data:application/json;base64,${bytes.toString('base64')}`, subject)] }
  }
  // A hidden map stays hidden, and a URL that names a server stays as it is.
  const needsComment = annotation
    ? command.map && annotation.kind !== 'served' && home !== mapFile
    : mapFile === undefined
  const comment = needsComment ? [pointingAt(encodeURIComponent(path.basename(home)), subject)] : []
  return { edits: [...edits, ...comment], map: { path: home, bytes } }
}

export async function planMap(file: string, text: string, edits: Edit[], job: Job): Promise<Planned> {
  const { command, report } = job
  const isCopied = command.output === 'stdout' || command.outDir !== undefined
  const isWanted = edits.length > 0 ? command.output !== 'nowhere' || command.diff : isCopied
  if (!isWanted || languageOf(file, text).kind === 'markup') return { edits }

  const annotation = findAnnotation(text)
  const mapFile = findMapFile(file, annotation)
  const hasMap = annotation?.kind === 'inline' || mapFile !== undefined
  const leftAlone = (reason: string) => {
    if (edits.length > 0 || command.map) report.note(file, `its source map is not updated, because ${reason}`)
    return { edits }
  }
  if (!hasMap && annotation && !(command.map && annotation.kind === 'relative')) {
    return leftAlone(`no map of this file was found for ${annotation.url}`)
  }
  if (!hasMap && !command.map) return { edits }

  const subject = { file, text, edits, annotation, mapFile }
  const home = homeOf(subject, job)
  if (home === undefined) return command.diff ? { edits } : leftAlone('it is not part of the output; add --map')
  if (home === INLINE && edits.length === 0 && !command.map) return { edits }
  const map = hasMap ? await chainedMap(subject) : newMap(subject)
  return map ? placed(map, home, subject, job) : leftAlone(`${mapFile ?? 'the inline one'} is not a valid map`)
}
