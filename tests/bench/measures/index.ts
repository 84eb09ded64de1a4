import type { Bench } from '../bench'
import type { Finding } from '../findings'
import { backports } from './backports'
import { cancel } from './cancel'
import { compare } from './compare'
import { coverage } from './coverage'
import { fragments } from './fragments'
import { growth } from './growth'
import { idle } from './idle'
import { input } from './input'
import { lastRow } from './last-row'
import { launch } from './launch'
import { loading } from './loading'
import { manyFiles } from './many-files'
import { memory } from './memory'
import { parse } from './parse'
import { reloads } from './reloads'
import { reopen } from './reopen'
import { root } from './root'
import { save } from './save'
import { scaling } from './scaling'
import { scan } from './scan'
import { scroll } from './scroll'
import { uses } from './uses'

export const MEASURES: Record<string, (bench: Bench) => AsyncIterable<Finding>> = {
  parse,
  scan,
  coverage,
  backports,
  scaling,
  growth,
  root,
  uses,
  launch,
  reopen,
  fragments,
  input,
  save,
  'many-files': manyFiles,
  scroll,
  loading,
  compare,
  memory,
  reloads,
  idle,
  cancel,
  'last-row': lastRow,
}
