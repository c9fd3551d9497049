// A command to paste into a shell.

/** Double quotes work in every shell, but leave some characters their meaning. */
function quoted(word: string): string {
  if (/^[\w./,:=+@-]+$/.test(word)) return word
  const isPlain = process.platform === 'win32' || !/[$`"\\!]/.test(word)
  return isPlain ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`
}

export const commandLine = (args: string[]): string => ['npx', 'resolution-prefixer', ...args].map(quoted).join(' ')
