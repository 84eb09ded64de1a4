/** A command is looked for no further from its flag. */
const REACH = 4000

/** The backslash and line end that continue a command. */
const CONTINUATION = /\\\r?\n/g
const LINE_END = /\r\n?|\n/
/** The `  - ` of an item in a YAML list. */
const ITEM = /^\s*- +/
const COMMAND_KEY = /^[\s-]*command: *$/
/** Where one command ends and the next starts: `;`, `&&`, `|`, `$(`. */
const SEPARATOR = /[;|&]|\$\(/
/** What stands before a command: `RUN `, `- run: `, `ExecStart=`, `if `, `sudo `, `LEVEL=2 `. */
const PREAMBLE =
  /^(?:[\s\-["']+|(?:RUN|CMD|ENTRYPOINT|if|then|do|sudo|exec|time|\$|run:|command:)\s|Exec\w+=|[A-Z_]+=\w*\s)*/
/** `relay`, `/usr/bin/relay`; but not a variable, a key, or a script such as `./start` or `start.sh`. */
const PROGRAM = /^(?:(?:\/[\w.-]+)*\/)?([a-z][a-z\d-]+)(?=["',\s])/
/** A program that is told what to run, or the shell's own words. Its flags may be meant for anything. */
const PASSES_FLAGS_ON =
  /^(?:docker|podman|nerdctl|ssh|(?:ba|z|da)?sh|env|xargs|nohup|timeout|watch|npx|npm|yarn|pnpm|uvx?|bundle|python\d?|node|ruby|java|go|cargo|make|echo|printf|sed|export|local|readonly|declare|set|alias|return|const|let|var)$/
/** ` -- `, `--args=`, a variable, or a quote with spaces in it: the flag is handed on, or the command is unsure. */
const HANDED_ON = /\s--\s|=$|[$"']/
/** The quotes of `"push"`, the one that ends `relay"`, and one that opens the flag itself. */
const WHOLE_WORD_QUOTES = /["'][^"'\s$]*["']|^[^"'\s]+["']|["']$/g
const BETWEEN_WORDS = /[\s"',[\]]+/

/**
 * Whether the flag at `at` is plainly passed to some other command than these. Where that is in doubt, as in a list of
 * arguments or a wrapper script, it is not: a removal that is missed costs more than one that is checked in vain.
 */
export function isPassedToAnother(text: string, at: number, commands: readonly string[]): boolean {
  const around = text.slice(Math.max(0, at - REACH), at + REACH)
  // A flag that only `relay push` loses is safe wherever nothing is pushed.
  if (commands.every((command) => command.includes(' ') && !around.includes(command.split(' ').at(-1)!)))
    return true
  if (text[at] !== '-') return false
  const line = commandBefore(text.slice(Math.max(0, at - REACH), at))
  const program = PROGRAM.exec(line)?.[1]
  if (!program || PASSES_FLAGS_ON.test(program) || HANDED_ON.test(line.replace(WHOLE_WORD_QUOTES, '')))
    return false
  const words = line.split(BETWEEN_WORDS)
  return !commands.some((command) => {
    const [own = '', ...subcommands] = command.split(' ')
    if (!line.includes(own) && !own.includes(program)) return false
    // A flag may stand before its subcommand.
    const hasNoSubcommand = words.slice(1).every((word) => word === '' || word.startsWith('-'))
    return hasNoSubcommand || subcommands.every((word) => words.includes(word))
  })
}

/** The command that this text ends in, from its program on. */
function commandBefore(text: string): string {
  const lines = text.replace(CONTINUATION, ' ').split(LINE_END)
  const key = lines.findLastIndex((line) => !ITEM.test(line) || COMMAND_KEY.test(line))
  const isListed = key >= 0 && key < lines.length - 1 && COMMAND_KEY.test(lines[key]!)
  const items = lines.slice(key + 1).map((line) => line.replace(ITEM, ''))
  return (isListed ? items.join(' ') : lines.at(-1)!).split(SEPARATOR).at(-1)!.replace(PREAMBLE, '')
}
