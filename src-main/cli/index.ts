#!/usr/bin/env node
import { runCommandLine } from './program'
import { tuneEngine } from './tune-engine'

tuneEngine()
// Left to end by itself, Node would first collect the garbage of the whole run.
void runCommandLine(process.argv.slice(2)).then(() => process.exit())
