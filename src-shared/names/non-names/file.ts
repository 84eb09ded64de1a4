import type { NonName } from './non-name'

/** `config.yaml`, `setup.py`, `example.com`. `res.json` may be a method, so `.json` counts only in a path. */
const EXTENSION =
  /\.(?:md|rst|txt|ya?ml|toml|ini|cfg|conf|lock|sh|py[ci]?|rb|[cm]?[jt]sx?|go|rs|[ch]|cc|[ch]pp|php|java|html?|s?css|exe|dll|so|jar|com|org|in|am|ac|p[ml]|pod|xs|xsd|xml|m4|mk|pc|cmake|bat|gemspec|gz|zip|r|rmd|rd|t|exs?|pyi|pyz|mod|sum|typed|cnf|bak|png|svg|tex|(?:j|lib)sonnet)$|^(?:package|composer|tsconfig|\w*[_-]\w*)\.json$/i
/** `Makefile`, `README`, `gitignore`. */
const USUAL_FILE =
  /^(?:[A-Z][a-z]+file(?:\.\w+)?|README|LICEN[CS]E|COPYING|NEWS|INSTALL|CHANGES|CHANGELOG|ChangeLog|AUTHORS|MANIFEST|DESCRIPTION|NAMESPACE|CMakeLists|\w+ignore|[a-z]{4,}rc|gitattributes|node_modules|__pycache__)$/
/** `apps/v1`, `example.io/zone`: an API version or a label. */
const IN_A_GROUP = /\/v\d|^[a-z][\w-]*(?:\.[\w-]+)+\//
/** `relay/spool.Config`: a symbol after the path of its package. */
const IN_A_PACKAGE = /\/[a-z]\w*\.[A-Z][a-z][\w.]*$/
/** `src/main`, `a/b/c`, `text/plain`, `a/b.json`. Other code with one slash, such as `relay/testing`, may be a module. */
const PATH =
  /^(?:src|lib|tests?|t|docs?|bin|etc|usr|examples?|build|scripts?|include|application|text|image|multipart)\/|\/.*[/.]/
/** `the input file `. */
const FILE_BEFORE = /\b(?:the|an?) (?:\w+ )?(?:file|directory|folder) $/
/** ` directory`, ` file`, ` branch`. */
const CALLED_A_FILE =
  /^ (?:(?:sub)?director(?:y|ies)|folders?|dir|files?|branch)(?:$|[,;:)]| (?:in|is|if|to|and|for|from|via|when|with)\b)/

/** The `rst` of `.rst`, which is a file's ending unless the sentence speaks of an argument or the like. */
const ONE_WORD = /^[A-Za-z][a-z\d]*$/
const SPEAKS_OF_CODE = /argument|param|method|function|propert|attribute|field|option|§/

export const file: NonName = ({ text, called, quoted, opening }, { before, after }) =>
  !called &&
  !text.startsWith('-') &&
  (EXTENSION.test(text) ||
    USUAL_FILE.test(text) ||
    (opening === '.' && CALLED_A_FILE.test(after)) ||
    (opening === '.' && ONE_WORD.test(text) && !SPEAKS_OF_CODE.test(before + after)) ||
    ((CALLED_A_FILE.test(after) || FILE_BEFORE.test(before)) && text === text.toLowerCase()) ||
    (text.includes('/') &&
      !IN_A_GROUP.test(text) &&
      !IN_A_PACKAGE.test(text) &&
      (!quoted || PATH.test(text))))
