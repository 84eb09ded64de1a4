import { Liquid, LiquidError } from 'liquidjs'
import { renderHtml } from '../../markup/html'
import { InputError } from '../../model/errors'
import { MARKDOWN_SIGNATURE } from '../../parse/exported'
import { escapeMarkdown } from '../markdown-text'
import type { Writer } from './format'
import { documentData } from './json'
import { creditOf, indent, noteWithCredit } from './markdown-parts'

/** A template may come from a teammate's triage file, and runs at each edit, so a runaway one must stop. */
const LIMITS = { parseLimit: 1_000_000, renderLimit: 2_000, memoryLimit: 50_000_000 }

/** The `, line:3, col:7` that ends Liquid's messages. */
const POSITION = /, line:\d+, col:\d+$/

const liquid = new Liquid({
  ...LIMITS,
  // In place of the file system.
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
liquid.registerFilter('markdownify', (markdown) => renderHtml(String(markdown ?? '')))
liquid.registerFilter('escape_markdown', (text) => escapeMarkdown(String(text ?? '')))

export const write: Writer = (document) => {
  const { template } = document.draft
  if (template.trim() === '')
    throw new InputError('There is no template. Write or load one, or pass --template.')
  const data = documentData(document, (note) => ({
    credit: creditOf(note, document),
    item: `- ${indent(noteWithCredit(note, document))}`,
  }))
  try {
    return { text: String(liquid.parseAndRenderSync(template, { ...data, signature: MARKDOWN_SIGNATURE })) }
  } catch (error) {
    if (!(error instanceof Error)) throw error
    const place = LiquidError.is(error) ? `, line ${error.token.getPosition()[0]}` : ''
    throw new InputError(`Template${place}: ${error.message.replace(POSITION, '')}.`)
  }
}
