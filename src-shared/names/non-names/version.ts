import type { NonName } from './non-name'

/** `v1.2`, a commit's hash, `relay-1.2.0`, `x86_64`, or a ticket such as `CVE-2024-1234`. */
const VERSION = /^v\d+(?:[._]\w+)*$|^[\da-f]{7,40}$|[-_]v?\d+\.\d|^x86_|\/v\d+\.\d|^[A-Z]+-\d+/

export const version: NonName = ({ text, called }) => !called && VERSION.test(text)
