// Node loads a parser only for the first script that needs it.
import { createRequire } from 'node:module'

const load = (name: string): unknown => createRequire(import.meta.url)(name)

export const loadAcorn = () => load('acorn') as typeof import('acorn')
export const loadBabel = () => load('@babel/parser') as typeof import('@babel/parser')
