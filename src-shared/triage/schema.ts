import * as z from 'zod'
import { KINDS } from '../model/kind'
import type { Fields, RecordType, Subject, TriageRecord } from '../model/triage'

const name = z.string().min(1)
const kind = z.enum(KINDS)

const anchor = z.strictObject({
  project: z.string(),
  version: z.string().nullable(),
  refs: z.array(z.string()),
  text: z.string(),
  occurrence: z.int().nonnegative(),
  rival: z.number().optional(),
  after: z.string().optional(),
})

const work = z.strictObject({
  project: z.string(),
  pull: name.nullable(),
  commit: name,
  subject: z.string(),
  author: z.string(),
  authored: z.number(),
})

const url = z.url({ protocol: /^https?$/ }).nullable()
const credit = z.strictObject({
  refs: z.array(
    z.strictObject({
      type: z.enum(['pull', 'issue', 'number', 'commit', 'advisory']),
      id: z.string().regex(/^[\w-]+$/),
      url,
      credited: z.boolean(),
    }),
  ),
  authors: z.array(z.strictObject({ name, url })),
})

const range = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('release'),
    project: z.string(),
    version: name,
    mayBeEmpty: z.literal(true).optional(),
    pending: z.literal(true).optional(),
    query: z.string().optional(),
  }),
  z.strictObject({
    type: z.literal('upgrade'),
    project: z.string(),
    from: name,
    to: name,
    query: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('filter'), query: z.string() }),
])

/** `/etc`, `C:\notes`, `a/../b`. */
const OUTSIDE_FOLDER = /^(?:[/\\]|[a-z]:[/\\])|(?:^|[/\\])\.\.(?:$|[/\\])/i
const relativePath = name.refine((path) => !OUTSIDE_FOLDER.test(path), 'must be a path inside the folder')

const placement = {
  leftOut: z.boolean(),
  highlight: z.boolean(),
  alwaysShown: z.boolean(),
  position: z.number(),
  section: name,
}

/** The compiler holds this to the model: a new field does not build until it has a schema. */
const SCHEMAS: {
  [T in RecordType]: {
    subject: z.ZodType<Subject<T>>
    fields: { [F in keyof Fields<T>]: z.ZodType<Fields<T>[F]> }
  }
} = {
  decision: {
    subject: z.strictObject({ anchor }),
    fields: {
      status: z.enum(['keep', 'drop']),
      wording: z.string(),
      kind,
      actionRequired: z.boolean(),
      groups: z.array(z.string()),
      comment: z.string(),
      krelMap: z.string(),
    },
  },
  verdict: { subject: z.strictObject({ anchor, other: anchor }), fields: { same: z.boolean() } },
  draft: {
    subject: z.strictObject({ draft: name }),
    fields: {
      name: z.string(),
      scope: z.array(range),
      title: z.string(),
      date: z.string(),
      introduction: z.string(),
      shipped: z.enum(['mark', 'hide', 'show']),
      fold: z.boolean(),
      prereleases: z.union([z.boolean(), z.literal('auto')]),
      groupBy: z.enum(['auto', 'kind', 'group', 'package', 'release']),
      credits: z.boolean(),
      links: z.boolean(),
      dependencies: z.boolean(),
      contributors: z.boolean(),
      linkBase: z.string(),
      sectionOrder: z.array(z.string()),
      format: z.string(),
      template: z.string(),
    },
  },
  placement: { subject: z.strictObject({ draft: name, anchor }), fields: placement },
  note: {
    subject: z.strictObject({ draft: name, note: name }),
    fields: { ...placement, markdown: z.string(), kind, actionRequired: z.boolean(), credit, project: name },
  },
  work: {
    subject: z.strictObject({ work }),
    fields: { excused: z.boolean(), comment: z.string(), note: name },
  },
  pairing: { subject: z.strictObject({ work, anchor }), fields: { paired: z.boolean() } },
  exemption: {
    subject: z.union([z.strictObject({ branch: name, anchor }), z.strictObject({ branch: name, work })]),
    fields: { notApplicable: z.boolean(), comment: z.string() },
  },
  skip: {
    subject: z.union([z.strictObject({ fix: name, anchor }), z.strictObject({ fix: name, note: name })]),
    fields: { skipped: z.boolean() },
  },
  pull: { subject: z.strictObject({ pull: name }), fields: { krelMap: z.string() } },
  file: { subject: z.strictObject({ path: relativePath }), fields: { included: z.boolean(), project: name } },
  view: { subject: z.strictObject({ name }), fields: { query: z.string() } },
  rule: { subject: z.strictObject({ rule: name }), fields: { enabled: z.boolean() } },
}

const signature = { by: z.string(), at: z.iso.datetime(), replaces: z.array(z.string()) }

function oneOf(
  key: string,
  options: z.core.$ZodTypeDiscriminable[],
): z.ZodType & z.core.$ZodTypeDiscriminable {
  return z.discriminatedUnion(key, options as [z.core.$ZodTypeDiscriminable])
}

export const recordSchema = oneOf(
  'type',
  Object.entries(SCHEMAS).map(([type, { subject, fields }]) =>
    oneOf(
      'field',
      Object.entries<z.ZodType>(fields).map(([field, value]) =>
        z.strictObject({
          type: z.literal(type),
          subject,
          field: z.literal(field),
          value: value.nullable(),
          ...signature,
        }),
      ),
    ),
  ),
) as z.ZodType<TriageRecord>
