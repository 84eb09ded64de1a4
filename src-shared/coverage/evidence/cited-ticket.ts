import { addTo, distinct } from '../../base/collections'
import type { Announcement } from '../question/question'
import { type NoteEvidence, openWork } from './evidence'

/** `CORE-351` or `CVE-2025-1234`, but not the name of a standard such as `UTF-8`. */
const TICKET =
  /\b(?!(?:UTF|UCS|SHA|ISO|RFC|PEP|AES|RSA|CRC|IEEE|FIPS|HTTP|TLS|ECMA|GPL|JDK|GH)-)[A-Z]{2,10}(?:-\d+)+\b/g

const ticketsIn = (text: string): string[] => distinct(text.match(TICKET) ?? [])

/** A tracker outside the repository gives its issues keys, and so does a register of vulnerabilities. */
export const citedTicket: NoteEvidence = (search) => {
  const byTicket = new Map<string, Announcement[]>()
  for (const note of search.notes)
    for (const ticket of ticketsIn([note.text, ...note.refs.map(({ id }) => id)].join(' ')))
      addTo(byTicket, ticket, note)
  return openWork(search).flatMap((work) =>
    ticketsIn(`${work.subject} ${work.branch}`).flatMap((ticket) =>
      (byTicket.get(ticket) ?? []).map((note) => ({
        work,
        note,
        how: `cites ${ticket}, which this work addresses`,
      })),
    ),
  )
}
