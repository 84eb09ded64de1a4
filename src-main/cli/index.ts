#!/usr/bin/env node
import { runCommandLine } from './program'
import { tuneEngine } from './tune-engine'

tuneEngine()
void runCommandLine(process.argv.slice(2))
