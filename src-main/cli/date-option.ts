import { InvalidArgumentError, Option } from 'commander'

/** `--date`, which takes a day that exists. */
export function dateOption(description: string): Option {
  return new Option('--date <YYYY-MM-DD>', description).argParser((text) => {
    // A date that JavaScript reads loosely, such as 30 February, does not come back as it was written.
    if (new Date(text).toJSON()?.split('T')[0] !== text)
      throw new InvalidArgumentError('Give a day as YYYY-MM-DD, such as 2026-03-01.')
    return text
  })
}
