// The parsers, for a browser. Node has a module of its own.
import * as babel from '@babel/parser'
import * as acorn from 'acorn'

export const loadAcorn = (): typeof acorn => acorn
export const loadBabel = (): typeof babel => babel
