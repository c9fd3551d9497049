// The package has types, but its `exports` hide them.
declare module 'vlq' {
  export function decode(text: string): number[]
  export function encode(value: number): string
}
