/** A black bitmap of 3:2, at one bit a pixel: 14 kB at a width of 400, and 480 kB at 2400. */
export function bitmap(width) {
  const height = Math.round((width * 2) / 3)
  const file = Buffer.alloc(62 + Math.ceil(width / 32) * 4 * height, 0)
  file.write('BM')
  const fields = { 2: file.length, 10: 62, 14: 40, 18: width, 22: height, 26: 0x10001 }
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset))
  return file
}
