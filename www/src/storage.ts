/** A browser throws on any use of storage that is blocked or full. The page then does without. */
export function withStorage<Result>(use: () => Result): Result | null {
  try {
    return use()
  } catch {
    return null
  }
}
