import { build } from './setup/build.js'

build()
