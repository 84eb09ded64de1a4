import { schemesByLabel } from '../lineage/label-order'
import type { Catalog } from '../model/catalog'
import { compareVersions, parseVersion, UNRELEASED, versionLabel } from '../model/version'

/** `>=1.30`, `v1.33.0`, `1.33.0*`, `1.33.x`. */
const VERSION_TERM = /^(<=|>=|<|>|=)?(?:v(?=\d))?(.*?)(\*|\.x)?$/is
/** `1` and `1.33` name a series of releases, where `1.33.0` names one. */
const SERIES = /^\d+(?:\.\d+)?$/
/** What may follow `1.33` in a version of that series: anything but more of the number. */
const DIGIT = /\d/

const NAMES = [UNRELEASED, versionLabel(null)].map(versionKey)

function versionKey(label: string): string {
  return label.toLowerCase().replaceAll(' ', '-')
}

function readTerm(term: string): { operator: string; wanted: string; series: boolean } {
  const [, operator = '=', wanted = '', wildcard] = VERSION_TERM.exec(term) ?? []
  return { operator, wanted, series: wildcard !== undefined || SERIES.test(wanted) }
}

export function mistakeInVersion(term: string): string | undefined {
  const { operator, wanted } = readTerm(term)
  if (parseVersion(wanted) !== null || (operator === '=' && NAMES.includes(versionKey(wanted))))
    return undefined
  return `“${term}” is not a version. Write version:1.33, version:1.33.0 or version:>=1.30.`
}

/** A bound narrows the other version terms, where a version widens them. */
export function isBound(term: string): boolean {
  return readTerm(term).operator !== '='
}

/** Tests a version's label. `>=1.30` takes in 1.30's pre-releases, and `<=1.30` its patches. */
export function versionTest(term: string, catalog: Catalog): (label: string) => boolean {
  const { operator, wanted, series } = readTerm(term)
  const prefix = versionKey(wanted)
  return (label) => {
    const key = versionKey(label)
    if (key === prefix || (series && key.startsWith(prefix) && !DIGIT.test(key.charAt(prefix.length)))) {
      return operator.includes('=')
    }
    if (label === versionLabel(null)) return false
    const order = compareVersions(label, wanted, schemesByLabel(catalog).get(label))
    return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=')
  }
}
