import type { Signature } from '@shared/model/triage'
import { bridge } from '../../base/bridge/bridge'
import { usePreferences } from '../preferences/preferences'

let accountName = ''
void bridge.request('app:info').then(({ userName }) => (accountName = userName))

export function signature(): Signature {
  return { by: usePreferences.getState().userName ?? accountName, at: new Date().toISOString() }
}
