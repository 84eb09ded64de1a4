import { Liquid, LiquidError } from 'liquidjs'
import { InputError } from '../../base/errors'
import { renderHtml } from '../../markup/html'
import { asMarkdownLine } from '../document/markdown-text'

/** Liquid's own limits can name the line at fault, but it checks them only in some places. */
const LIMITS = { parseLimit: 1_000_000, memoryLimit: 50_000_000 }

/** The `, line:3, col:7` that ends Liquid's messages. */
const POSITION = /, line:\d+, col:\d+$/

const liquid = new Liquid({
  ...LIMITS,
  // Given its own set of templates, which is empty, Liquid never looks for one on the disk.
  templates: {},
  strictVariables: true,
  strictFilters: true,
  lenientIf: true,
  ownPropertyOnly: true,
  // Dates read the same on every machine.
  timezoneOffset: 0,
  locale: 'en-US',
})
for (const tag of ['include', 'render', 'layout']) {
  liquid.registerTag(tag, {
    parse: () => {
      throw new Error(`"${tag}" is not available, since a template cannot read other files`)
    },
    render: () => '',
  })
}
for (const [name, rewrite] of Object.entries({ markdownify: renderHtml, escape_markdown: asMarkdownLine })) {
  liquid.registerFilter(name, function (value) {
    const text = String(value ?? '')
    // As Liquid's own filters do. One pattern over a huge text would run to its end even in an ended thread.
    this.context.memoryLimit.use(text.length)
    return rewrite(text)
  })
}

/** Runs a template on the variables in `json`. It may never return, so call it only in a thread that can be ended. */
export function renderLiquid(template: string, json: string): string {
  try {
    return String(liquid.parseAndRenderSync(template, JSON.parse(json) as object))
  } catch (error) {
    if (!(error instanceof Error)) throw error
    const place = LiquidError.is(error) ? `, line ${error.token.getPosition()[0]}` : ''
    throw new InputError(`Template${place}: ${error.message.replace(POSITION, '')}.`)
  }
}
