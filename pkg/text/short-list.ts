// A list of names for a message.

/** Such as "a, b, c and 4 more". */
export function shortList(names: string[], most = 5): string {
  const more = names.length > most ? ` and ${names.length - most} more` : ''
  return names.slice(0, most).join(', ') + more
}
