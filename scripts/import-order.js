// An ESLint rule that holds the order in layers.js. It judges every import, of types too, static or dynamic.
import { existsSync, statSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'

const ROOT = resolve(import.meta.dirname, '..')
const SHARED_ALIAS = '@shared/'

/** The folders that lead from the top of the checkout to this one. */
const stepsTo = (folder) => relative(ROOT, folder).split(sep).filter(Boolean)

/** The folder of the module that an import names, or null for a package. */
function folderOfImport(importer, specifier) {
  const isAlias = specifier.startsWith(SHARED_ALIAS)
  if (!isAlias && !specifier.startsWith('.')) return null
  const target = isAlias
    ? resolve(ROOT, 'src-shared', specifier.slice(SHARED_ALIAS.length))
    : resolve(dirname(importer), specifier)
  const namesIndex = !existsSync(`${target}.ts`) && statSync(target, { throwIfNoEntry: false })?.isDirectory()
  return namesIndex ? target : dirname(target)
}

/** Says why a file in the folder `from` may not import from the folder `to`, or answers null if it may. */
function objection(layers, from, to) {
  const depth = from.findIndex((step, index) => step !== to[index])
  // A file may import its neighbours, and anything in the folders below it. What is not source has no order.
  if (depth === -1 || !to[0]?.startsWith('src-')) return null

  const parent = from.slice(0, depth).join('/') || '.'
  const [own, other] = [from[depth], to[depth]]
  if (other === undefined)
    return `${own} may not import the files of ${parent}, which stand above their subfolders.`

  const rankOf = (name) => (layers[parent] ?? []).findIndex((rank) => [rank].flat().includes(name))
  const unlisted = [own, other].find((name) => rankOf(name) === -1)
  if (unlisted) return `Give ${unlisted} its place among the folders of ${parent} in layers.js.`
  return rankOf(other) < rankOf(own) ? null : `In ${parent}, ${own} may not import ${other}: see layers.js.`
}

export const importOrder = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create({ filename, options: [layers], report }) {
    const check = ({ source }) => {
      const folder = typeof source?.value === 'string' && folderOfImport(filename, source.value)
      const message = folder && objection(layers, stepsTo(dirname(filename)), stepsTo(folder))
      if (message) report({ node: source, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    }
  },
}
