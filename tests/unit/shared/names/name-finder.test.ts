import { nameFinder } from '@shared/names/uses/name-finder'
import fc from 'fast-check'
import { expect, test } from 'vitest'

function linesOf(name, type, text) {
  const lines = []
  nameFinder([{ name, type }])(text, (_, line) => lines.push(line))
  return lines
}

test.each([
  [
    '--cache-dir',
    'flag',
    ['--cache-dir=/x', '["--cache-dir", "x"]', 'cache-dir: /x', '- name: cache-dir'],
    ['--cache-dirs', '--no-cache-dir', '--cache-dir-mode', 'the cache-dir is'],
  ],
  ['--cache', 'flag', ['run --cache'], ['cache: true', '--cache.size', '--cache-dir']],
  [
    'FastDrain',
    'gate',
    ['--gates=A=true,FastDrain=false', '  FastDrain: true'],
    ['FastDrainV2=true', 'fastdrain'],
  ],
  ['Turbo', 'gate', ['Turbo=true', 'Turbo: false'], ['Turbo mode']],
  [
    'drain_seconds',
    'metric',
    ['rate(drain_seconds_bucket[5m])', 'drain_seconds_sum', 'drain_seconds_count', 'drain_seconds{a="b"}'],
    ['pre_drain_seconds', 'drain_seconds_max'],
  ],
  ['example.io/v1', 'api', ['apiVersion: example.io/v1'], ['example.io/v1beta1', 'queues.example.io/v1']],
  ['example.io', 'symbol', ['group: example.io'], ['group: queues.example.io']],
  [
    'spec.drainTimeout',
    'field',
    ['  drainTimeout: 3', '"drainTimeout": 3', '.spec.drainTimeout'],
    ['drainTimeout is long'],
  ],
  ['Pool#drain_all', 'symbol', ['pool.drain_all'], ['drain_all']],
  ['relay/spool.Config', 'symbol', ['c := spool.Config{}'], ['myspool.Config', 'spool.ConfigMap', 'Config']],
  ['timeout', 'option', [], ['timeout: 3', 'a timeout']],
  ['-v', 'flag', [], ['grep -v']],
])('%s is found whole, in the forms that people write', (name, type, uses, others) => {
  expect(linesOf(name, type, [...uses, ...others].join('\n'))).toEqual(uses.map((_, index) => index + 1))
})

test.each([
  ['featureGates:\n  - SlowStart\n  - FastDrain', true],
  ['- name: FastDrain\n  enabled: true', true],
  ['relay --enable-features=SlowStart,FastDrain', true],
  ['if enabled(features.FastDrain) {', true],
  ['kind: FastDrain', false],
  ['modes:\n  - FastDrain', false],
  ['description: This feature needs the FastDrain gate.', false],
])('a gate is in use only where it is set or listed among gates: %s', (text, isUsed) => {
  expect(linesOf('FastDrain', 'gate', text)).toHaveLength(isUsed ? 1 : 0)
})

test('lines are counted alike with any line end, and each is reported once', () => {
  const lines = fc.array(fc.constantFrom('x', 'é --old --old', '--older', '--old'))
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n', '\r'), (text, end) => {
      const expected = text.flatMap((line, index) => (line.endsWith('--old') ? index + 1 : []))
      expect(linesOf('--old', 'flag', text.join(end))).toEqual(expected)
    }),
  )
})

test.each([
  ['spoold', 'spoold --old', true],
  ['spoold', 'sudo /usr/bin/spoold \\\n  --quiet \\\n  --old', true],
  ['spoold', 'curl -s x | spoold --old', true],
  ['spoold', 'command:\n  - spoold\n  - --old', true],
  ['spoold', 'args:\n  - serve\n  - --old', true],
  ['spoold', 'FLAGS="--quiet --old"', true],
  ['spoold', '$DAEMON --old', true],
  ['spoold', './start --old', true],
  ['spoold', 'docker run image --old', true],
  ['spoold', 'launcher run -- daemon --old', true],
  ['spoold', 'launcher --extra=--old', true],
  ['spoold', 'launcher --extra "--quiet --old"', true],
  ['spoold', 'launcher spoold --old', true],
  ['spoold', 'curl --old', false],
  ['spoold', 'spoold && curl "a" --old', false],
  ['spoold', 'RUN curl \\\r\n  --old', false],
  ['spoold', '- command:\n  - "relay"\n  - "--old"', false],
  ['spoold', 'command: ["relay", "--old"]', false],
  ['relay push', 'relay push --old', true],
  ['relay push', 'relay --old push', true],
  ['relay push', 'args: [push, --old]', true],
  ['relay push', 'relay push\nrelay pull --old', false],
  ['relay push', 'args: [--old]', false],
])('a flag that %s loses: is it in use in %j? %s', (command, text, isUsed) => {
  const found = []
  nameFinder([{ name: '--old', type: 'flag', commands: [command] }])(text, (_name, _line, isElsewhere) =>
    found.push(!isElsewhere),
  )
  expect(found).toEqual([isUsed])
})
